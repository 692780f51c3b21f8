package org.plpexplorer;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.RandomEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.table.Spelling;

/** Random domains, trees and rows with every kind of question: ties, bands, steps, plain numbers and attributes that return. */
public final class Questions {
    /** Numbers and cuts are whole and below this, so that rows often tie and often lie on a cut. */
    private static final int HIGHEST = 7;

    private Questions() {}

    /** From 1 to so many attributes, about half of them numbers. */
    public static Domain domain(RandomGenerator random, int attributes) {
        return new Domain(Fixtures.domain(random, attributes, 4).attributes().stream()
                .map(attribute -> random.nextBoolean()
                        ? attribute
                        : Attribute.number(
                                attribute.name(),
                                new Quantity(
                                        Spelling.PLAIN,
                                        Quantity.Grain.WHOLE,
                                        0,
                                        List.of(2.0, 4.0),
                                        List.of(),
                                        Quantity.Binding.NONE)))
                .toList());
    }

    public static double[] cuts(RandomGenerator random) {
        return random.ints(random.nextInt(1, 4), 1, HIGHEST)
                .distinct()
                .sorted()
                .mapToDouble(cut -> random.nextInt(4) == 0 ? Cuts.justAbove(cut) : cut)
                .toArray();
    }

    /** Anything else always has a group, so that blanks go on through the full and the collapsed form alike. */
    public static LocalPreference preference(RandomGenerator random, Domain domain, int attribute) {
        boolean numeric = domain.get(attribute).isNumeric();
        if (numeric && random.nextInt(3) == 0) {
            return LocalPreference.asListed(new Scale(attribute, random.nextBoolean(), 2.0 * random.nextInt(2)));
        }
        int[] ranks =
                random.ints(2 + HIGHEST + domain.get(attribute).size(), 0, 3).toArray();
        return LocalPreference.ranking(
                attribute,
                numeric ? cuts(random) : new double[0],
                domain.get(attribute).size(),
                member -> ranks[member + 1]);
    }

    /** A branching tree, a chain, or what a few edits make of one. */
    public static Tree tree(RandomGenerator random, Domain domain) {
        Tree tree = new Tree(domain, random.nextBoolean() ? grow(random, domain, Condition.ALWAYS) : Node.LEAF);
        for (int edit = tree.size() == 0 ? 0 : random.nextInt(10); edit < 10; edit++) {
            try {
                tree = tree.isCollapsed() && edit < 4
                        ? new TableEdits(tree)
                                .add(preference(random, domain, random.nextInt(domain.size())))
                                .tree()
                        : RandomEdits.edit(tree, random).tree();
            } catch (BadInputException illegal) {
                // Another edit follows.
            }
        }
        return tree;
    }

    private static Node grow(RandomGenerator random, Domain domain, Condition path) {
        LocalPreference preference = preference(random, domain, random.nextInt(domain.size()));
        Question question = preference.question();
        if (path.size() == 4 || !path.leavesOpen(question) || (path.size() > 0 && random.nextInt(5) == 0)) {
            return Node.LEAF;
        }
        return new Node.Branch(
                question,
                preference.order(),
                IntStream.range(0, question.size())
                        .mapToObj(group -> grow(random, domain, path.and(question, group)))
                        .toList());
    }

    /** Rows of which some have blanks and unknown values, if those are wanted. */
    public static Outcomes outcomes(RandomGenerator random, Domain domain, int rows, boolean blanks) {
        return Outcomes.of(
                domain,
                Stream.generate(() -> {
                            Outcome outcome = Outcome.of(new int[domain.size()]);
                            for (int a = 0; a < domain.size(); a++) {
                                outcome = blanks && random.nextInt(8) == 0
                                        ? outcome.with(a, Attribute.UNSEEN)
                                        : domain.get(a).isNumeric()
                                                ? outcome.withNumber(a, random.nextInt(HIGHEST + 1))
                                                : outcome.with(
                                                        a,
                                                        random.nextInt(
                                                                domain.get(a).size()));
                            }
                            return outcome;
                        })
                        .limit(rows)
                        .toList());
    }

    public static Examples rated(RandomGenerator random, Domain domain, int rows) {
        return Examples.rated(
                outcomes(random, domain, rows, true),
                Ratings.of(
                        random.ints(rows, Ratings.UNRATED, 4).toArray(),
                        random.ints(rows, 0, 2).toArray()));
    }
}
