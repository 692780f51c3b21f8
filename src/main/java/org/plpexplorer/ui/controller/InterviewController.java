package org.plpexplorer.ui.controller;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.state.Jobs;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Round;
import org.plpexplorer.ui.state.Workspace;

/** The interview on the dataset in focus, with the person whose turn it is. All that they say lives in the project. */
public final class InterviewController {
    private final Workspace workspace;
    private final Jobs jobs;
    private final Latest thinking;
    private final Latest foresight;
    private final InterviewModel model;
    private final ObjectProperty<Optional<Round>> round = new SimpleObjectProperty<>(Optional.empty());

    /** The dataset that is shown, or is about to be. */
    private @Nullable DatasetItem followed;

    private @Nullable Job recording;
    private List<Round> foreseen = List.of();

    /** The next round, and the model for its answers if that is not its tree. */
    private record Progressed(Round round, Optional<Trained> learned) {}

    InterviewController(Services services) {
        this.workspace = services.workspace();
        this.jobs = services.jobs();
        this.thinking = new Latest(jobs.scheduler());
        this.foresight = new Latest(jobs.scheduler());
        this.model = new InterviewModel(workspace);
    }

    public ObservableValue<Optional<Round>> round() {
        return round;
    }

    /** Catches up with a dataset that was chosen or changed elsewhere. */
    public void follow(Optional<DatasetItem> data) {
        if (data.orElse(null) == followed) {
            return;
        }
        followed = data.orElse(null);
        thinking.cancel();
        foresight.cancel();
        foreseen = List.of();
        round.set(round.get()
                .filter(old -> data.isPresent() && old.data().id() == data.get().id()));
        data.ifPresent(
                item -> thinking.run(progress -> Round.of(item, progress), next -> round.set(Optional.of(next))));
    }

    /** Answers the question, with the name of the attribute that decided or the empty string. */
    public void answer(Verdict verdict, String reason) {
        reply("Answer a question", now -> compared(now, verdict, reason));
    }

    /** While the person reads, works out what follows either card, so that the next question comes at once. */
    public void foresee(String reason) {
        round.get()
                .filter(now -> now.interview().question().isPresent())
                .ifPresent(now -> foresight.run(
                        progress -> Stream.of(Verdict.BETTER, Verdict.WORSE)
                                .map(verdict ->
                                        Round.of(now.data().with(now.with(compared(now, verdict, reason))), progress))
                                .toList(),
                        rounds -> foreseen = rounds));
    }

    private static Judgment compared(Round now, Verdict verdict, String reason) {
        Judgment said = now.saying(verdict);
        int attribute = now.dataset().domain().find(reason);
        boolean decides =
                verdict != Verdict.EQUIVALENT && attribute >= 0 && said.first().differsFrom(said.second(), attribute);
        return said.because(decides ? reason : "");
    }

    public void neither(String reason) {
        reply(
                "Answer a question",
                now -> now.saying(Verdict.EQUIVALENT).as(Judgment.Kind.NEITHER).because(reason));
    }

    public void skip() {
        reply("Skip a question", now -> now.saying(Verdict.EQUIVALENT).as(Judgment.Kind.SKIPPED));
    }

    private void reply(String step, Function<Round, Judgment> answer) {
        ready().filter(now -> now.interview().question().isPresent())
                .ifPresent(now -> commit(step, now, now.with(answer.apply(now)), model.forest(now.data())));
    }

    /** Takes back the last skip or answer, which brings its question back. */
    public void back() {
        ready().filter(now -> !now.said().isEmpty())
                .ifPresent(now -> takeBack(now.said().get(now.said().size() - 1)));
    }

    public void takeBack(Judgment answer) {
        ready().ifPresent(now ->
                commit("Take back an answer", now, now.dataset().forgetting(answer), model.forest(now.data())));
    }

    /** From now on the answers go into a model that can trade one attribute against another. */
    public void weigh(Settings.Ensemble kind) {
        Settings settings = Settings.DEFAULT.asForest(kind, 0);
        ready().filter(now -> now.dataset().examples().strictCount()
                        > now.dataset().given().strictCount())
                .ifPresent(now -> commit("Learn " + settings.title(), now, now.dataset(), Optional.of(settings)));
    }

    /** Makes the tree that is shown the person's model, after answers or data have changed elsewhere. */
    public void adopt() {
        ready().filter(now -> now.answers() > 0)
                .ifPresent(now -> commit("Use the interview's tree", now, now.dataset(), Optional.empty()));
    }

    /** The round that can be answered. It is empty while the next is worked out, so that a double click answers once. */
    private Optional<Round> ready() {
        return round.get()
                .filter(now -> !thinking.busyProperty().get() && !jobs.running().contains(recording));
    }

    /**
     * The answers and their model go into the project together, so that one Undo takes back both. It is a job, so that
     * neither turning to another dataset nor quitting drops the answer unnoticed.
     */
    private void commit(String step, Round from, Dataset changed, Optional<Settings> forest) {
        foresight.cancel();
        DatasetItem asked = from.data().with(changed);
        Optional<Round> known =
                foreseen.stream().filter(next -> next.data().equals(asked)).findFirst();
        Function<Progress, Progressed> work = progress -> {
            Round next = known.orElseGet(() -> Round.of(asked, progress));
            Dataset answers = changed.withoutGiven();
            return new Progressed(
                    next,
                    forest.filter(any -> answers.examples().strictCount() > 0)
                            .map(kind -> Trained.learn(answers, next.interview().recipeFor(kind), progress)));
        };
        recording = jobs.run(step, work, done -> {
            int id = from.data().id();
            if (workspace
                    .project()
                    .find(DatasetItem.class, id)
                    .filter(from.data()::equals)
                    .isEmpty()) {
                workspace.refuse("\"" + from.data().name() + "\" changed meanwhile. Please answer again.");
                return;
            }
            Project project = model.updated(from, done.round(), done.learned());
            DatasetItem data = project.find(DatasetItem.class, id).orElseThrow();
            boolean inSight = followed == from.data();
            if (inSight) {
                followed = data;
                round.set(Optional.of(done.round().in(data)));
            }
            Optional<ModelItem> former = workspace
                    .project()
                    .modelOf(from.data(), from.dataset().party().current());
            workspace.commit(step, project);
            project.modelOf(data, data.dataset().party().current())
                    .ifPresent(own -> former.filter(old -> old.id() < own.id())
                            .ifPresent(old -> workspace.say("Your answers now go into \"%s\". \"%s\" stays as it is."
                                    .formatted(own.name(), old.name()))));
            if (inSight && workspace.pageProperty().get() == Page.INTERVIEW) {
                // The dataset is chosen if that brings this model into focus, since Undo may remove the model.
                workspace.choose(project.modelOf(data, data.dataset().party().current())
                        .filter(own -> project.usualModelOf(data).orElse(null) != own)
                        .map(ModelItem::id)
                        .orElse(id));
            }
        });
    }
}
