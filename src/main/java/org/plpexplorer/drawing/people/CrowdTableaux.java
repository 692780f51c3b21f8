package org.plpexplorer.drawing.people;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.ChoiceScores;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Hits;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.drawing.ChainLayout;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Tile;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.people.Manner;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.people.MarketShare;
import org.plpexplorer.explain.people.OwnChoice;
import org.plpexplorer.explain.people.OwnEvidence;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.explain.people.Priority;
import org.plpexplorer.explain.people.Segment;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** What kinds of people there are, and how well they are predicted. */
public final class CrowdTableaux {
    private static final int MOST_BARS = 10;

    private CrowdTableaux() {}

    /** A tile for each segment. Its tree shows evidence from its members' answers. */
    public static Tableau segments(PeopleSummary summary, Crowd crowd, Dataset dataset, Progress progress) {
        List<Optional<Person>> answers = OwnEvidence.ofAll(crowd, dataset);
        List<Tile> tiles = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (Segment segment : summary.segments()) {
            int size = segment.members().size();
            double share = (double) size / summary.people();
            String number = String.valueOf(tiles.size() + 1);
            List<Tile.Line> lines = new ArrayList<>();
            lines.add(new Tile.Bar("", share, 0, Words.people(size) + ", " + Words.roughPercent(share), true));
            lines.add(new Tile.Remark(segment.title(), Tile.Tone.STRONG));
            segment.apart().forEach(sentence -> lines.add(new Tile.Remark(sentence, Tile.Tone.PLAIN)));
            if (segment.manner() == Manner.TRADES_OFF) {
                lines.add(new Tile.Remark("A tree only approximates how they choose.", Tile.Tone.MUTED));
            }
            Examples theirs = OwnEvidence.together(
                    segment.members().stream()
                            .flatMap(member -> answers.get(member).stream())
                            .toList(),
                    dataset.outcomes());
            Picture tree = ChainLayout.of(segment.tree(), new Evidence(segment.tree(), theirs, progress));
            tiles.add(new Tile(
                    "Segment " + number,
                    "",
                    lines,
                    segment.tree().size() == 0 ? null : new Tile.Shown(tree, List.of(), null),
                    true));
            rows.add(List.of(
                    number,
                    String.valueOf(size),
                    TextTable.decimal(100 * share, 1),
                    segment.title(),
                    outline(segment.tree()),
                    String.join(" ", segment.apart())));
        }
        String key = (tiles.size() == 1 ? "All are in one segment. " : "")
                + "Read a tree from the top: the first line that tells two options apart decides, and the value further left wins.";
        return new Tableau(
                "Segments",
                key,
                tiles,
                () -> new TextTable(
                        "Segments",
                        "",
                        List.of("Segment", "People", "Share (%)", "Kind", "Tree", "What sets them apart"),
                        rows));
    }

    /** What comes first, what rules an option out, and how people decide. */
    public static Tableau priorities(PeopleSummary summary) {
        Domain domain = summary.domain();
        int all = summary.people();
        Map<String, Integer> first = new LinkedHashMap<>();
        summary.priorities()
                .forEach(one -> first.put(domain.get(one.attribute()).name(), one.people()));
        int rest =
                all - summary.priorities().stream().mapToInt(Priority::people).sum();
        Map<String, Integer> vetoes = new LinkedHashMap<>();
        summary.vetoes()
                .forEach(one -> vetoes.put(domain.get(one.attribute()).name() + ": " + one.value(), one.people()));
        Map<String, Integer> manners = new LinkedHashMap<>();
        Stream.of(Manner.values()).forEach(manner -> manners.put(titleOf(manner), summary.count(manner)));
        List<Count> counts = List.of(
                new Count(
                        "What comes first",
                        first,
                        rest == 0 ? "" : "For %s, the answers show no first attribute.".formatted(Words.people(rest))),
                new Count(
                        "How they decide",
                        manners,
                        "By whether a tree or a weighted sum predicts a person's held-out answers better."),
                new Count(
                        "What rules an option out",
                        vetoes,
                        vetoes.isEmpty()
                                ? "Nothing does, beyond what chance would explain."
                                : "These people passed it over whenever they could, more often than chance would explain."));
        return new Tableau(
                "Priorities",
                "Numbers of people, out of " + Words.number(all) + ".",
                counts.stream().map(count -> count.tile(all)).toList(),
                () -> new TextTable(
                        "Priorities",
                        "",
                        List.of("Finding", "Of", "People", "Share (%)"),
                        counts.stream().flatMap(count -> count.rows(all)).toList()));
    }

    private record Count(String title, Map<String, Integer> people, String remark) {
        Tile tile(int all) {
            Stream<Tile.Line> bars = people.entrySet().stream()
                    .limit(MOST_BARS)
                    .map(one -> new Tile.Bar(
                            one.getKey(), (double) one.getValue() / all, 0, Words.number(one.getValue()), true));
            Stream<Tile.Line> below = Stream.of(remark)
                    .filter(text -> !text.isEmpty())
                    .map(text -> new Tile.Remark(text, Tile.Tone.MUTED));
            return new Tile(
                    title,
                    people.size() > MOST_BARS ? "the first " + MOST_BARS + " of " + people.size() : "",
                    Stream.concat(bars, below).toList());
        }

        Stream<List<String>> rows(int all) {
            return people.entrySet().stream()
                    .map(one -> List.of(
                            title,
                            one.getKey(),
                            String.valueOf(one.getValue()),
                            TextTable.decimal(100.0 * one.getValue() / all, 1)));
        }
    }

    /**
     * How many first choices and pairs each person's own model predicts, beside the models that it is compared with.
     */
    public static Tableau accuracy(Protocol protocol, ChoiceScores scores) {
        Map<String, Hits> models = new LinkedHashMap<>();
        models.put(protocol == Protocol.PEOPLE ? "All known people's models" : "Each person's own model", scores.own());
        models.put("Its PLP-trees alone", scores.chains());
        models.put("One additive model for all", scores.pooled());
        models.values().removeIf(hits -> !hits.pairs().isMeasured());
        Map<String, Function<Hits, Estimate>> measures = new LinkedHashMap<>();
        measures.put("First choices predicted", Hits::first);
        measures.put("Pairs decided rightly", Hits::pairs);
        measures.values().removeIf(measure -> !measure.apply(scores.own()).isMeasured());
        List<Tile> tiles = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        measures.forEach((title, measure) -> {
            List<Tile.Line> bars = new ArrayList<>();
            models.forEach((name, hits) -> {
                Estimate estimate = measure.apply(hits);
                bars.add(new Tile.Bar(name, estimate.accuracy(), estimate.margin(), estimate.words(), bars.isEmpty()));
                rows.add(List.of(
                        title, name, TextTable.decimal(100 * estimate.accuracy(), 1), margin(estimate.margin())));
            });
            tiles.add(new Tile(title, "", bars));
        });
        String title = "Accuracy on " + Words.key(protocol.words());
        String key = protocol.explanation() + " " + scores.own().pairs().meaning();
        return new Tableau(
                title,
                key,
                tiles,
                () -> new TextTable(title, key, List.of("Measure", "Model", "Right (%)", "Margin"), rows));
    }

    /**
     * A bar for each product.
     *
     * @param before the shares with which these are compared, or none. A product that was added since had a share of 0.
     */
    public static Tableau shares(Market market, List<MarketShare> shares, List<MarketShare> before) {
        List<Tile.Line> bars = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        boolean unmoved = before.isEmpty() || before.equals(shares);
        for (int place = 0; place < shares.size(); place++) {
            MarketShare share = shares.get(place);
            String moved = unmoved
                    ? ""
                    : "  ("
                            + TextTable.signed(
                                    100
                                            * (share.share()
                                                    - (place < before.size()
                                                            ? before.get(place).share()
                                                            : 0)),
                                    1)
                            + ")";
            bars.add(new Tile.Bar(market.nameOf(place), share.share(), share.margin(), share.words() + moved, true));
            rows.add(Stream.of(
                            List.of(String.valueOf(place + 1)),
                            market.products().get(place).cells(),
                            List.of(TextTable.decimal(100 * share.share(), 1), margin(share.margin())))
                    .flatMap(List::stream)
                    .toList());
        }
        String title = "Shares of first choices";
        List<String> headings = Stream.of(List.of("Product"), market.domain().names(), List.of("Share (%)", "Margin"))
                .flatMap(List::stream)
                .toList();
        return new Tableau(
                title,
                "",
                List.of(new Tile(title, "± the 95% margin" + (unmoved ? "" : " (the change)") + ", in points", bars)),
                () -> new TextTable(title, "", headings, rows));
    }

    /** The shares with each product's values under its bar, for a picture that stands alone under its title. */
    public static Tableau sharesInPrint(Market market, Crowd crowd, List<MarketShare> shares) {
        Tableau plain = shares(market, shares, List.of());
        Tile bars = plain.tiles().get(0);
        List<Tile.Line> lines = new ArrayList<>();
        for (int place = 0; place < shares.size(); place++) {
            List<String> cells = market.products().get(place).cells();
            lines.add(bars.lines().get(place));
            lines.add(new Tile.Remark(OwnChoice.describe(market.domain(), cells), Tile.Tone.MUTED));
        }
        return new Tableau(
                plain.title(),
                market.guesses(crowd),
                List.of(new Tile(Words.count(shares.size(), "product"), bars.aside(), lines)),
                plain.table());
    }

    public static String titleOf(Manner manner) {
        return switch (manner) {
            case STRICT -> "Strict priorities";
            case TRADES_OFF -> "Trade-offs";
            case UNCLEAR -> "Cannot be told";
        };
    }

    /** The way to a tree's best outcomes, on one line. */
    public static String outline(Tree tree) {
        if (tree.size() == 0) {
            return "None: the answers are too few or too mixed";
        }
        Condition best = tree.best();
        return IntStream.range(0, best.size())
                .mapToObj(term -> best.question(term).name(tree.domain()) + ": "
                        + best.question(term).phrase(tree.domain(), best.group(term)))
                .collect(joining("; then "));
    }

    /** A margin in points, rounded up as in the pictures. */
    public static String margin(double share) {
        return TextTable.decimal(Math.ceil(1_000 * share) / 10, 1);
    }
}
