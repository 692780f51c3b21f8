package org.plpexplorer.ui.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Scheduler;
import org.plpexplorer.ui.state.Advice;
import org.plpexplorer.ui.state.Rivals;

/**
 * One case base being asked about one problem. The answer is worked out in the background in three steps, each redone
 * only when what it depends on changes: the recommender, the advice, and the two solutions that are compared.
 */
public final class Consultation {
    public static final String NEW_PROBLEM = "New problem";

    /** Up to so many cases and preferences, fitting is quick enough to do after every answer. */
    private static final long QUICK_TO_FIT = 20_000;

    /** With more, a method is fitted again once the evidence has grown or shrunk by this share. */
    private static final double DRIFT = 0.1;

    private final Services services;
    private final ObjectProperty<CasesItem> item;
    private final ObjectProperty<MethodChoice> method = new SimpleObjectProperty<>(MethodChoice.TUNED);
    private final ObjectProperty<Problem> problem;
    private final ObjectProperty<Optional<Rivals>> result = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty fault = new SimpleStringProperty("");
    private final StringProperty refusal = new SimpleStringProperty("");
    private final Latest fitting;
    private final Latest advising;
    private final Latest comparing;
    private final BooleanBinding busy;
    private List<Outcome> chosen = List.of();
    private @Nullable Fit fit;
    private @Nullable Advice advice;

    /** A recommender, with the choice and the amount of evidence that its method was fitted to. */
    private record Fit(Recommender recommender, MethodChoice choice, long evidence) {
        static Fit of(CaseBase base, MethodChoice choice, @Nullable Fit last, Progress progress) {
            long evidence = base.size() + base.preferenceCount();
            if (evidence > QUICK_TO_FIT
                    && last != null
                    && last.choice.equals(choice)
                    && last.recommender.base().space().equals(base.space())
                    && last.recommender.base().features().equals(base.features())
                    && Math.abs(evidence - last.evidence) <= DRIFT * last.evidence) {
                return new Fit(new Recommender(base, last.recommender.method()), choice, last.evidence);
            }
            return new Fit(new Recommender(base, choice.fit(base, progress)), choice, evidence);
        }
    }

    /** Starts with the newest case, which is where the user left off if they gave answers. */
    Consultation(Services services, CasesItem first) {
        this.services = services;
        Scheduler scheduler = services.jobs().scheduler();
        this.fitting = new Latest(scheduler);
        this.advising = new Latest(scheduler);
        this.comparing = new Latest(scheduler);
        this.busy = fitting.busyProperty().or(advising.busyProperty()).or(comparing.busyProperty());
        this.item = new SimpleObjectProperty<>(first);
        List<Case> cases = first.base().cases();
        this.problem = new SimpleObjectProperty<>(
                cases.isEmpty() ? blank() : cases.get(cases.size() - 1).problem());
        method.subscribe(choice -> refit());
    }

    /** Whether an item is this case base, perhaps after answers or with another name, distance or weights. */
    public boolean isAbout(CasesItem other) {
        return other.id() == item.get().id()
                && unweighted(other.base()).equals(unweighted(base()))
                && other.base().space().domain().equals(base().space().domain())
                && other.base().space().size() == base().space().size();
    }

    private static List<Feature> unweighted(CaseBase base) {
        return base.features().stream()
                .map(feature -> feature.withWeight(OptionalDouble.empty()))
                .toList();
    }

    public void follow(CasesItem changed) {
        if (changed != item.get()) {
            item.set(changed);
            refit();
        }
    }

    public void close() {
        Stream.of(fitting, advising, comparing).forEach(Latest::cancel);
    }

    public CaseBase base() {
        return item.get().base();
    }

    public ObservableValue<CaseBase> bases() {
        return item.map(CasesItem::base);
    }

    public ObjectProperty<MethodChoice> methodProperty() {
        return method;
    }

    public ObservableValue<Problem> problem() {
        return problem;
    }

    /** The last result, which stays while the next is worked out. */
    public ObservableValue<Optional<Rivals>> result() {
        return result;
    }

    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** What is wrong with the problem as it is typed; empty if nothing is. */
    public StringProperty faultProperty() {
        return fault;
    }

    /** Why the method could not work with these cases; empty if it could. */
    public ObservableValue<String> refusal() {
        return refusal;
    }

    /** A new problem of which nothing is known. */
    public Problem blank() {
        return base().problem(
                        NEW_PROBLEM, Problem.parse("", "", base().features()).values());
    }

    public void ask(Problem asked) {
        problem.set(asked);
        chosen = List.of();
        advise();
    }

    /** Compares two solutions. They stay until another problem is asked about. */
    void compare(Solution first, Solution second) {
        chosen = List.of(first.values(), second.values());
        weigh();
    }

    /** Makes a solution A or B. If it is the other one already, they change places. */
    public void choose(Solution solution, boolean asFirst) {
        result.get().ifPresent(now -> {
            Solution replaced = asFirst ? now.first() : now.second();
            Solution kept = asFirst ? now.second() : now.first();
            Solution other = kept.equals(solution) ? replaced : kept;
            compare(asFirst ? solution : other, asFirst ? other : solution);
        });
    }

    /** Stores that A is better than B for the problem, or B than A, as a step that can be undone. */
    public void answer(boolean firstIsBetter) {
        result.get().ifPresent(now -> {
            chosen = List.of(now.first().values(), now.second().values());
            List<Solution> two = chosen.stream().map(base().space()::solution).toList();
            Preference answer = new Preference(two.get(firstIsBetter ? 0 : 1), two.get(firstIsBetter ? 1 : 0));

            services.workspace()
                    .commit(
                            "Answer for " + problem.get().name(),
                            new CasesItem(item.get().id(), base().withAnswer(problem.get(), answer)));
        });
    }

    /** Changes the distance between solutions, which belongs to the case base and is saved with it. */
    public void measureBy(Distance distance) {
        CasesItem from = item.get();
        String step = "Use the " + distance.words() + " distance";
        services.jobs().run(step, progress -> from.base().under(distance), changed -> {
            if (services.workspace().holds(from)) {
                services.workspace().commit(step, new CasesItem(from.id(), changed));
            } else {
                services.workspace().refuse("The cases changed meanwhile. Choose the distance again.");
            }
        });
    }

    /** Sets how much a feature counts in the distance between problems, or leaves that to the method, as one step. */
    public void setWeight(int feature, OptionalDouble weight) {
        List<Feature> features = new ArrayList<>(base().features());
        try {
            features.set(feature, features.get(feature).withWeight(weight));
            services.workspace()
                    .commit(
                            "Weigh " + features.get(feature).name(),
                            new CasesItem(item.get().id(), base().withFeatures(features)));
        } catch (BadInputException refused) {
            services.workspace().refuse(String.valueOf(refused.getMessage()));
        }
    }

    private void refit() {
        CaseBase base = base();
        MethodChoice choice = method.get();
        Fit last = fit;
        fitting.run(
                progress -> Fit.of(base, choice, last, progress),
                made -> {
                    fit = made;
                    advise();
                },
                this::refuse);
        advising.cancel();
    }

    private void advise() {
        Fit ready = fit;
        Problem asked = problem.get();
        if (ready != null && !fitting.busyProperty().get()) {
            advising.run(
                    progress -> Advice.of(ready.recommender(), asked, progress),
                    made -> {
                        advice = made;
                        weigh();
                    },
                    this::refuse);
        }
    }

    private void weigh() {
        Advice ready = advice;
        List<Outcome> two = chosen;
        if (ready != null) {
            comparing.run(
                    progress -> Rivals.of(ready, two),
                    rivals -> {
                        refusal.set("");
                        result.set(Optional.of(rivals));
                    },
                    this::refuse);
        }
    }

    private void refuse(BadInputException why) {
        result.set(Optional.empty());
        refusal.set(String.valueOf(why.getMessage()));
    }
}
