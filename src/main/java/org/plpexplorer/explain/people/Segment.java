package org.plpexplorer.explain.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 * @param title such as "Lowest Price first. Strict priorities" or "Acme first. Additive: trades off against Price"
 * @param apart what sets them apart from the others, in sentences; perhaps nothing
 */
public record Segment(List<Integer> members, Tree tree, Manner manner, String title, List<String> apart) {
    private static final double MORE = 1.3;
    private static final int MOST_NAMED = 3;

    /** All of a crowd's segments, under titles that tell them apart. */
    static List<Segment> of(Crowd crowd, Dataset dataset) {
        List<Titles> titles = new ArrayList<>();
        for (List<LocalPreference> chain : crowd.segments()) {
            List<Taste> own = crowd.people().stream()
                    .filter(person -> person.segment() == titles.size())
                    .toList();
            titles.add(Titles.of(chain, MeanScores.of(crowd, own, dataset.domain()), Manner.ofGroup(own)));
        }
        return IntStream.range(0, titles.size())
                .mapToObj(number -> of(number, titles, crowd, dataset))
                .toList();
    }

    private static Segment of(int number, List<Titles> titles, Crowd crowd, Dataset dataset) {
        Domain domain = dataset.domain();
        List<Integer> members = IntStream.range(0, crowd.people().size())
                .filter(person -> crowd.people().get(person).segment() == number)
                .boxed()
                .toList();
        List<Taste> own = members.stream().map(crowd.people()::get).toList();
        List<Taste> others = crowd.people().stream()
                .filter(person -> person.segment() != number)
                .toList();
        MeanScores mean = MeanScores.of(crowd, own, domain);
        List<String> apart = new ArrayList<>();
        if (!others.isEmpty()) {
            MeanScores rest = MeanScores.of(crowd, others, domain);
            double[] theirs = sharesWithin(crowd, others, domain);
            IntStream.range(0, domain.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(attribute -> -mean.share(attribute)))
                    .flatMap(attribute -> contrast(attribute, mean, rest, theirs[attribute]).stream())
                    .limit(MOST_NAMED)
                    .forEach(apart::add);
            apart.addAll(TraitContrasts.of(dataset, crowd, number));
        }
        Titles title = titles.get(number);
        return new Segment(
                members,
                Tree.chain(domain, crowd.segments().get(number)),
                title.manner(),
                title.among(titles),
                List.copyOf(apart));
    }

    /** Each attribute's mean share, segment by segment, since opposite tastes would cancel in one mean. */
    private static double[] sharesWithin(Crowd crowd, List<Taste> people, Domain domain) {
        double[] shares = new double[domain.size()];
        for (List<Taste> members :
                people.stream().collect(Collectors.groupingBy(Taste::segment)).values()) {
            MeanScores mean = MeanScores.of(crowd, members, domain);
            Arrays.setAll(
                    shares, attribute -> shares[attribute] + mean.share(attribute) * members.size() / people.size());
        }
        return shares;
    }

    private static Optional<String> contrast(int attribute, MeanScores own, MeanScores rest, double theirs) {
        String name = own.domain().get(attribute).name();
        double share = own.share(attribute);
        boolean wishes = share >= MeanScores.NOTABLE && share >= theirs / MORE;
        if (Math.max(share, theirs) >= Math.max(MeanScores.NOTABLE, MORE * Math.min(share, theirs))) {
            return Optional.of("%s counts for %s with them, and %s with the others.%s"
                    .formatted(
                            name,
                            Words.roughPercent(share),
                            Words.roughPercent(theirs),
                            wishes ? " They prefer " + own.wish(attribute) + "." : ""));
        }
        return wishes && own.differs(attribute, rest)
                ? Optional.of("In %s they prefer %s, while the others on the whole prefer %s."
                        .formatted(name, own.wish(attribute), rest.wish(attribute)))
                : Optional.empty();
    }

    /** Such as "54 people (36%) · Lowest Price first. Strict priorities." */
    public String words(int everybody) {
        return "%s (%s) · %s."
                .formatted(
                        Words.people(members.size()), Words.roughPercent((double) members.size() / everybody), title);
    }
}
