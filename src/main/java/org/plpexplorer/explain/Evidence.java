package org.plpexplorer.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** How each local preference of a tree decides the examples that reach it. Counts are made when first asked for. */
public final class Evidence {
    private final Tree tree;
    private final Examples examples;
    private final Progress progress;
    private final double total;
    private final boolean scarce;
    private final Spread.Finder spreads;
    private final Map<Question, Outcomes> answers = new HashMap<>();
    private final Map<Question, int[]> tiers = new HashMap<>();
    private final Map<Condition, List<Undecided>> below = new HashMap<>();
    private final Map<Condition, Tally> ofNodes = new HashMap<>();

    /** For each table counted so far: first the examples that skip it, and then those that reach each of its rows. */
    private final List<List<Undecided>> ofTables = new ArrayList<>();

    private final Map<List<Integer>, Tally> ofRows = new HashMap<>();

    public Evidence(Tree tree, Examples examples) {
        this(tree, examples, Progress.NONE);
    }

    /** Counting checks the progress, so this cannot be used any more once that is cancelled. */
    public Evidence(Tree tree, Examples examples, Progress progress) {
        this.tree = tree;
        this.examples = examples;
        this.progress = progress;
        this.spreads = new Spread.Finder(tree, examples.outcomes());
        this.total = examples.strictCount();
        this.scarce = total < tree.size();
    }

    /**
     * The evidence for an edited tree over the same attributes. It reuses the sorted numbers, so that it keeps up while
     * a cut is dragged.
     */
    public synchronized Evidence ofEdited(Tree edited) {
        Evidence next = new Evidence(edited, examples, progress);
        edited.questions().stream()
                .filter(tiers::containsKey)
                .forEach(question -> next.tiers.put(question, tiers.get(question)));
        next.spreads.reuse(spreads);
        return next;
    }

    /** Whether there are any strict examples to count. */
    public boolean hasExamples() {
        return total > 0;
    }

    /** A node's tally, or null if it is not worth drawing: with fewer examples than nodes, it is no news that one decides none. */
    public @Nullable Tally telling(Tally tally) {
        return scarce && share(tally) == 0 ? null : tally;
    }

    /** The numbers of the rows that reach a node. */
    public synchronized Spread spread(NodeAddress address, int attribute) {
        return spreads.at(address, attribute);
    }

    /** The share of all strict examples that a tally decides, rightly or wrongly. */
    public double share(Tally tally) {
        return total == 0 ? 0 : (tally.correct() + tally.wrong()) / total;
    }

    /** The examples whose outcomes both take a path. */
    public synchronized Undecided reaching(Condition path) {
        if (path.isAlways()) {
            return Undecided.of(examples);
        }
        Condition parent = path.parent();
        List<Undecided> parts = below.get(parent);
        if (parts == null) {
            Undecided above = reaching(parent);
            if (above.isEmpty()) {
                return above;
            }
            progress.check();
            parts = path.lastQuestion() instanceof Groups groups
                    ? above.over(answers(groups)).splitBy(0).stream()
                            .map(part -> part.over(examples.outcomes()))
                            .toList()
                    : List.of(agreeing(above, path.lastQuestion()));
            below.put(parent, parts);
        }
        return parts.get(path.lastGroup());
    }

    /** How the branching node at the end of a path decides. */
    public synchronized Tally of(Condition path, Node.Branch node) {
        Tally known = ofNodes.get(path);
        if (known == null) {
            known = tally(reaching(path), node.preference());
            ofNodes.put(path, known);
        }
        return known;
    }

    /** How one row of the table at a place in the tree's {@link Tree#tables} decides. */
    public synchronized Tally of(int table, int row) {
        Undecided left = reaching(table, row);
        return ofRows.computeIfAbsent(
                List.of(table, row), key -> tally(left, tree.tables().get(table).preference(row)));
    }

    /** How the whole of that table decides. */
    public Tally ofTable(int table) {
        return IntStream.range(0, tree.tables().get(table).table().rows().size())
                .mapToObj(row -> of(table, row))
                .reduce(Tally.ZERO, Tally::plus);
    }

    /** The examples that reach one row of a table. */
    public synchronized Undecided reaching(int table, int row) {
        List<Node.Chain> links = tree.tables();
        while (ofTables.size() <= table) {
            Cpt cpt = links.get(ofTables.size()).table();
            Undecided left = afterTables(ofTables.size());
            progress.check();
            ofTables.add(left.partition(
                    cpt.rows().size() + 1,
                    at -> 1 + cpt.rowFor(question -> question.groupOf(examples.outcomes(), at))));
        }
        return ofTables.get(table).get(row + 1);
    }

    /** The examples that the first so many of the tree's tables leave undecided. */
    public synchronized Undecided afterTables(int count) {
        progress.check();
        if (count == 0) {
            return Undecided.of(examples);
        }
        Undecided skipping = reaching(count - 1, Cpt.NO_ROW);
        List<Undecided> parts = ofTables.get(count - 1);
        Undecided tested = Undecided.union(examples, parts.subList(1, parts.size()));
        progress.check();
        return Undecided.union(
                examples,
                List.of(skipping, agreeing(tested, tree.tables().get(count - 1).question())));
    }

    /** How any preference would decide some of the examples. */
    public synchronized Tally tally(Undecided left, LocalPreference preference) {
        if (left.isEmpty()) {
            return Tally.ZERO;
        }
        if (preference.question() instanceof Groups groups) {
            Wins wins = left.over(answers(groups)).wins(0);
            return wins.tally(Order.startingWith(preference.order().values().toArray(), wins.attributeSize()));
        }
        return left.examples().tally(tiers(preference.question()));
    }

    /** The counts by group, for choosing an order. Examples with an outcome in no group are left out: no order changes them. */
    public synchronized Wins wins(Undecided left, Groups question) {
        Wins all = left.over(answers(question)).wins(0);
        int[] groups = IntStream.range(0, all.slots())
                .map(all::valueIn)
                .filter(group -> group < question.size())
                .toArray();
        int rest = question.groupOfMember(Groups.REST);
        Wins wins = new Wins(question.size(), groups, question.bands() > 0 ? rest : Attribute.UNSEEN);
        for (int better = 0; better < groups.length; better++) {
            for (int worse = 0; worse < groups.length; worse++) {
                wins.add(better, worse, all.get(better, worse));
            }
        }
        return wins;
    }

    private Undecided agreeing(Undecided left, Question question) {
        if (left.isEmpty()) {
            return left;
        }
        return question instanceof Groups groups
                ? left.over(answers(groups)).agreeingOn(0).over(examples.outcomes())
                : left.agreeingIn(tiers(question));
    }

    private Outcomes answers(Groups question) {
        return answers.computeIfAbsent(question, any -> Discretisation.answers(examples.outcomes(), question));
    }

    private int[] tiers(Question scale) {
        return tiers.computeIfAbsent(
                scale,
                any -> Tree.chain(tree.domain(), List.of(LocalPreference.asListed(scale)))
                        .tiers(examples.outcomes(), progress));
    }
}
