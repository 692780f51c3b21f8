package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;

/** Puts links as the questions of a tree, in which an exception is a table of one row. */
record Wording(Domain domain, List<Criterion> criteria) {
    List<Node.Chain> tables(Lineup lineup) {
        List<Node.Chain> tables = new ArrayList<>();
        Set<Question> askedOfAll = new HashSet<>();
        for (Link link : lineup.links) {
            LocalPreference preference = preference(link);
            // A search that was stopped early can leave a link that has become idle.
            if (!askedOfAll.contains(preference.question())) {
                tables.add(new Node.Chain(
                        preference.question(),
                        new Cpt(List.of(new Cpt.Row(condition(link), preference.order()))),
                        Node.LEAF));
            }
            if (link.among == null) {
                askedOfAll.add(preference.question());
            }
        }
        return tables;
    }

    private Condition condition(Link link) {
        if (link.among == null) {
            return Condition.ALWAYS;
        }
        LocalPreference parent = preference(link.among.link());
        return condition(link.among.link())
                .and(parent.question(), parent.order().valueAt(link.among.group()));
    }

    private LocalPreference preference(Link link) {
        Criterion criterion = criteria.get(link.criterion);
        int attribute = criterion.attribute();
        if (link.isScale()) {
            return LocalPreference.asListed(new Scale(attribute, criterion.lowerFirst(), link.step));
        }
        double[] cuts = criterion.encoded().cuts();
        int bands = cuts.length == 0 ? 0 : cuts.length + 1;
        // Of the cuts that the search could choose from, only those between two groups are kept.
        int[] firstBands = IntStream.range(0, bands)
                .filter(band -> band == 0 || group(link, band) != group(link, band - 1))
                .toArray();
        int[] kept = firstBands.length == 1 ? new int[] {0, 1} : firstBands;
        return LocalPreference.ranking(
                attribute,
                IntStream.range(1, kept.length)
                        .mapToDouble(i -> cuts[kept[i] - 1])
                        .toArray(),
                domain.get(attribute).size(),
                member -> member == Groups.REST
                        ? groupOfRest(link)
                        : group(link, member < kept.length ? kept[member] : member - kept.length + bands));
    }

    /** A word that is off its scale, such as "none", is searched as a blank. Real blanks do not share in what it earns. */
    private int groupOfRest(Link link) {
        return criteria.get(link.criterion).encoded().kind() == Encoded.Kind.WORDS
                ? Arrays.stream(link.groupOfSlot).max().orElseThrow()
                : group(link, Groups.REST);
    }

    private int group(Link link, int member) {
        return link.groupOfSlot[criteria.get(link.criterion).slotOfMember(member)];
    }
}
