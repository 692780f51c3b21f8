package org.plpexplorer.ui.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.state.Jobs;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Round;
import org.plpexplorer.ui.state.Workspace;

/** The interview on the dataset in focus. Answers live in the project; only what was skipped is kept here. */
public final class InterviewController {
    public static final String TREE_NAME = "Interview tree";

    private final Workspace workspace;
    private final Jobs jobs;
    private final Latest thinking;
    private final InterviewTree tree;
    private final ObjectProperty<Optional<Round>> round = new SimpleObjectProperty<>(Optional.empty());
    private final List<Skip> skips = new ArrayList<>();

    /** The dataset that is shown, or is about to be. */
    private @Nullable DatasetItem followed;

    private @Nullable Job recording;

    /** A question that was skipped after so many answers. It means something only for its dataset's attributes. */
    private record Skip(int datasetId, Domain domain, Prompt question, int answers) {}

    InterviewController(Services services) {
        this.workspace = services.workspace();
        this.jobs = services.jobs();
        this.thinking = new Latest(jobs.scheduler());
        this.tree = new InterviewTree(workspace);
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
        round.set(round.get()
                .filter(old -> data.isPresent() && old.data().id() == data.get().id()));
        data.ifPresent(this::ask);
    }

    public void answer(Verdict verdict) {
        ready().ifPresent(now -> now.interview()
                .question()
                .ifPresent(question -> commit("Answer a question", now, now.answered(question, verdict))));
    }

    public void skip() {
        ready().ifPresent(now -> now.interview().question().ifPresent(question -> {
            skips.add(new Skip(now.data().id(), now.dataset().domain(), question, now.answers()));
            ask(now.data());
        }));
    }

    public boolean canGoBack(Round now) {
        return now.answers() > 0 || !skipsOf(now.data()).isEmpty();
    }

    /** Takes back the last skip or answer, which brings its question back. */
    public void back() {
        ready().ifPresent(now -> {
            List<Skip> own = skipsOf(now.data());
            if (!own.isEmpty() && own.get(own.size() - 1).answers() >= now.answers()) {
                skips.remove(own.get(own.size() - 1));
                ask(now.data());
            } else if (now.answers() > 0) {
                takeBack(now.dataset().judgments().get(now.answers() - 1));
            }
        });
    }

    public void takeBack(Judgment answer) {
        ready().ifPresent(now -> commit(
                "Take back an answer",
                now,
                now.dataset()
                        .withJudgments(now.dataset().judgments().stream()
                                .filter(other -> !other.equals(answer))
                                .toList())));
    }

    /** Nothing counts while the next question is on its way, as it would be an answer to the last one. */
    private Optional<Round> ready() {
        return round.get()
                .filter(now -> !thinking.busyProperty().get() && !jobs.running().contains(recording));
    }

    private void ask(DatasetItem data) {
        thinking.run(roundOf(data), next -> round.set(Optional.of(next)));
    }

    private Function<Progress, Round> roundOf(DatasetItem data) {
        List<Prompt> skipped = skipsOf(data).stream().map(Skip::question).toList();
        return progress -> Round.of(data, skipped, progress);
    }

    /** The answers and their tree go into the project together, so that one Undo takes back both. It is a job, so that neither turning to another dataset nor quitting drops the answer unnoticed. */
    private void commit(String step, Round from, Dataset changed) {
        recording = jobs.run(step, roundOf(from.data().with(changed)), next -> {
            int id = from.data().id();
            if (workspace
                    .project()
                    .find(DatasetItem.class, id)
                    .filter(from.data()::equals)
                    .isEmpty()) {
                workspace.refuse("\"" + from.data().name() + "\" changed meanwhile. Please answer again.");
                return;
            }
            boolean inSight = followed == from.data();
            if (inSight) {
                followed = next.data();
                round.set(Optional.of(next));
            }
            workspace.commit(
                    step,
                    tree.updated(
                            next.data(),
                            from.interview().tree(),
                            next.interview().tree()));
            if (inSight && workspace.pageProperty().get() == Page.INTERVIEW) {
                putInFocus(next);
            }
        });
    }

    /** Makes the other pages show the interview's tree. A dataset brings its last model, and outlasts an Undo. */
    private void putInFocus(Round now) {
        int id = now.data().id();
        List<ModelItem> models = workspace.project().modelsOf(id);
        workspace.choose(tree.own(id, now.interview().tree())
                .filter(own -> own != models.get(models.size() - 1))
                .map(ModelItem::id)
                .orElse(id));
    }

    private List<Skip> skipsOf(DatasetItem data) {
        return skips.stream()
                .filter(skip -> skip.datasetId() == data.id()
                        && skip.domain() == data.dataset().domain())
                .toList();
    }
}
