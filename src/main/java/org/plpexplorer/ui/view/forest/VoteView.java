package org.plpexplorer.ui.view.forest;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.plpexplorer.explain.forest.Vote;
import org.plpexplorer.explain.forest.VoteWords;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.ShareBar;

/** How a forest votes on two outcomes, by the attribute that decides in each tree. Any of the trees can be stepped through. */
public final class VoteView extends BorderPane {
    private final Context context;
    private final Label sentence = Ui.withId(Ui.text("", "lead"), "reason");
    private final Label aside = Ui.text("", "muted");
    private final GridPane groups = Ui.styled(Ui.divided(new GridPane(10, 6), 24, 18, 20, 20, 18), "page");
    private final Latest counting = new Latest();

    public VoteView(Context context) {
        this.context = context;
        setTop(Ui.styled(new VBox(2, sentence, aside), "bar", "roomy"));
        setCenter(Ui.scroll(groups));
        setMinSize(0, 0);
        groups.getColumnConstraints().subList(1, 3).forEach(forFirst -> forFirst.setHalignment(HPos.RIGHT));
    }

    /** Counts the vote in the background, and then also hands on the verdict. */
    public void show(ModelItem item, Matchup matchup, Consumer<Verdict> decided) {
        Forest forest = item.model().asForest().orElseThrow();
        counting.run(
                progress -> Vote.of(
                        forest, matchup.first().outcome(), matchup.second().outcome()),
                vote -> {
                    sentence.setText(VoteWords.verdict(vote, forest));
                    aside.setText(VoteWords.abstentions(vote) + "Click a count to step through one of those trees.");
                    list(item, vote);
                    decided.accept(vote.verdict());
                });
    }

    private void list(ModelItem item, Vote vote) {
        groups.getChildren().clear();
        groups.add(Ui.label("Decided by", "muted"), 0, 0);
        groups.add(Ui.fixed("For A", "badge", "first"), 2, 0);
        groups.add(Ui.fixed("For B", "badge", "second"), 3, 0);
        double most = vote.groups().stream()
                .mapToDouble(group -> Math.max(group.firstTotal(), group.secondTotal()))
                .max()
                .orElse(1);
        for (Vote.Group group : vote.groups().stream().limit(100).toList()) {
            String name = item.model().domain().get(group.attribute()).name();
            groups.addRow(
                    groups.getRowCount(),
                    Ui.text(name),
                    count(item, group.forFirst(), "A", name),
                    bar(group.firstTotal() / most, true),
                    bar(group.secondTotal() / most, false),
                    count(item, group.forSecond(), "B", name));
        }
    }

    private static Node bar(double share, boolean first) {
        ShareBar bar = Ui.styled(Ui.wide(new ShareBar(share)), first ? "first" : "second");
        bar.setScaleX(first ? -1 : 1);
        return bar;
    }

    private Node count(ModelItem item, List<Vote.Ballot> ballots, String side, String attribute) {
        String heading = "Trees for " + side + " by " + attribute;
        Forest forest = item.model().asForest().orElseThrow();
        Hyperlink link = Ui.link(
                Words.count(ballots.size(), "tree"),
                () -> Chooser.show(
                        context.window(),
                        heading,
                        ballots,
                        ballot -> Gallery.nameOf(item, ballot.member())
                                + (forest.rule().sumsPoints()
                                        ? String.format(Locale.US, ", by %.3g points", ballot.strength())
                                        : ""),
                        ballot -> context.workspace().openMember(ballot.member())));
        link.setDisable(ballots.isEmpty());
        return Ui.named(link, heading);
    }
}
