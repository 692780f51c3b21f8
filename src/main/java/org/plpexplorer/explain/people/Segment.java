package org.plpexplorer.explain.people;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/**
 * People who choose alike.
 *
 * @param members their places among the crowd's people, which are those of their trees in its forest
 * @param tree the one that fits their answers best; for those who trade off, only the nearest thing to what they do
 * @param title such as "Lowest Price first. Strict priorities" or "Acme counts most. Trades off against Price"
 * @param apart what sets them apart from the others, in sentences; perhaps nothing
 */
public record Segment(List<Integer> members, Tree tree, Manner manner, String title, List<String> apart) {
    /** An attribute that counts for less than this is not said to set a segment apart. */
    private static final double NOTABLE = 0.15;

    private static final double MORE = 1.3;
    private static final int MOST_NAMED = 3;

    /** Some of a crowd's people, with their mean scores and how much each attribute counts with them. */
    private record Side(Crowd crowd, List<Integer> members, List<Taste> tastes, MeanScores mean, double[] shares) {
        static Side of(Crowd crowd, ScoreGaps gaps, Domain domain, Predicate<Taste> belongs) {
            List<Integer> members = IntStream.range(0, crowd.people().size())
                    .filter(person -> belongs.test(crowd.people().get(person)))
                    .boxed()
                    .toList();
            List<Taste> tastes = members.stream().map(crowd.people()::get).toList();
            return new Side(crowd, members, tastes, MeanScores.of(crowd, tastes, domain), gaps.of(members));
        }

        /** Whether the mean's wish is a real one: a direction, or a value that is the best for most of them. */
        boolean agreeOn(int attribute) {
            String best = mean.best(attribute);
            long agreeing = tastes.stream()
                    .filter(person -> MeanScores.of(crowd, List.of(person), mean.domain())
                            .best(attribute)
                            .equals(best))
                    .count();
            return mean.direction(attribute).isPresent() || 2 * agreeing > tastes.size();
        }

        /** The attributes that have scores, the one that counts most first. */
        Stream<Integer> byShare() {
            return mean.scores().keySet().stream().sorted(Comparator.comparingDouble(attribute -> -shares[attribute]));
        }
    }

    /** All of a crowd's segments, under titles that tell them apart. */
    static List<Segment> of(Crowd crowd, Dataset dataset) {
        Domain domain = dataset.domain();
        ScoreGaps gaps = new ScoreGaps(crowd, dataset);
        List<Side> sides = IntStream.range(0, crowd.segments().size())
                .mapToObj(number -> Side.of(crowd, gaps, domain, person -> person.segment() == number))
                .toList();
        List<Titles> titles = IntStream.range(0, sides.size())
                .mapToObj(number -> titles(crowd.segments().get(number), sides.get(number)))
                .toList();
        return IntStream.range(0, sides.size())
                .mapToObj(number -> {
                    Titles title = titles.get(number);
                    Side others = Side.of(crowd, gaps, domain, person -> person.segment() != number);
                    return new Segment(
                            sides.get(number).members,
                            Tree.chain(domain, crowd.segments().get(number)),
                            title.manner(),
                            title.among(titles),
                            others.members.isEmpty()
                                    ? List.of()
                                    : Stream.concat(
                                                    contrasts(sides.get(number), others, title),
                                                    TraitContrasts.of(dataset, crowd, number).stream())
                                            .toList());
                })
                .toList();
    }

    private static Titles titles(List<LocalPreference> chain, Side own) {
        Manner manner = Manner.ofGroup(own.tastes);
        return manner == Manner.TRADES_OFF
                ? Titles.byWeight(
                        own.byShare()
                                .filter(attribute -> own.shares[attribute] >= NOTABLE / 2)
                                .toList(),
                        own.shares,
                        chain,
                        own.mean,
                        own::agreeOn)
                : Titles.byChain(chain, own.mean.domain(), manner);
    }

    /** Shares are not quoted against a title that comes from the tree and puts another attribute first. */
    private static Stream<String> contrasts(Side own, Side others, Titles title) {
        boolean quoted = own.byShare().limit(1).allMatch(title::opensWith);
        return own.byShare()
                .flatMap(attribute -> contrast(attribute, own, others, quoted).stream())
                .limit(MOST_NAMED);
    }

    private static Optional<String> contrast(int attribute, Side own, Side others, boolean quoted) {
        String name = own.mean.domain().get(attribute).name();
        double share = own.shares[attribute];
        double theirs = others.shares[attribute];
        boolean wishes = share >= NOTABLE && share >= theirs / MORE && own.agreeOn(attribute);
        if (quoted && Math.max(share, theirs) >= Math.max(NOTABLE, MORE * Math.min(share, theirs))) {
            return Optional.of("%s counts for %s with them, and %s with the others.%s"
                    .formatted(
                            name,
                            Words.roughPercent(share),
                            Words.roughPercent(theirs),
                            wishes ? " They prefer " + own.mean.wish(attribute) + "." : ""));
        }
        return wishes && own.mean.differs(attribute, others.mean)
                ? Optional.of("In %s they prefer %s, while the others on the whole prefer %s."
                        .formatted(name, own.mean.wish(attribute), others.mean.wish(attribute)))
                : Optional.empty();
    }

    /** Such as "54 people (36%) · Lowest Price first. Strict priorities." */
    public String words(int everybody) {
        return "%s (%s) · %s."
                .formatted(
                        Words.people(members.size()), Words.roughPercent((double) members.size() / everybody), title);
    }
}
