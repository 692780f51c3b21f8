package org.plpexplorer.explain.people;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Taste;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * What kinds of people there are.
 *
 * @param segments the largest first
 * @param manners by person, in the order of the crowd
 */
public record PeopleSummary(
        Domain domain, List<Segment> segments, List<Priority> priorities, List<Veto> vetoes, List<Manner> manners) {
    private static final int MOST_SAID = 8;

    /** Of a forest that has a crowd, and a dataset as that forest reads it. The dataset need not have its people. */
    public static PeopleSummary of(Forest forest, Dataset dataset, Progress progress) {
        Crowd crowd = forest.asCrowd().orElseThrow();
        List<Segment> segments = Segment.of(crowd, dataset);
        boolean meant = Taste.beatChance(crowd.people());
        return new PeopleSummary(
                forest.domain(),
                segments,
                Priority.of(forest),
                Veto.of(forest, dataset, progress),
                crowd.people().stream()
                        .map(person -> meant
                                ? Manner.of(
                                        person, segments.get(person.segment()).manner())
                                : Manner.UNCLEAR)
                        .toList());
    }

    public int people() {
        return manners.size();
    }

    public int count(Manner manner) {
        return Collections.frequency(manners, manner);
    }

    /** Such as "Judged on held-out answers, 85 decide by strict priorities, 40 trade off and 25 cannot be told…". */
    String mannerWords() {
        return "Judged on held-out answers, "
                + Words.list(Arrays.stream(Manner.values())
                        .filter(manner -> count(manner) > 0)
                        .map(manner -> Words.number(count(manner)) + " " + manner.words(count(manner)))
                        .toList())
                + ".";
    }

    /** The most common priorities and vetoes, and the manners. */
    public List<String> sentences() {
        return Stream.of(
                        priorities.stream().limit(MOST_SAID).map(one -> one.words(domain, people())),
                        vetoes.stream().limit(MOST_SAID).map(one -> one.words(domain, people())),
                        Stream.of(mannerWords()))
                .flatMap(Function.identity())
                .toList();
    }
}
