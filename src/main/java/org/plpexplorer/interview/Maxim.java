package org.plpexplorer.interview;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.edit.NumberRule;

/**
 * A plain thing that a person may want, such as "at most $13,000", "Honda or Toyota" or "the cheaper", with what it makes
 * of the answers.
 *
 * @param prior the logarithm of its share among the maxims of its kind
 * @param decided the answers that it would not pass on, as the words of a bit set
 * @param wrong those of them that it would go against
 */
record Maxim(LocalPreference preference, Kind kind, double prior, long[] decided, long[] wrong) {

    /** What is wanted. */
    enum Kind {
        LIMIT,
        VALUES,
        NUMBER
    }

    static Maxim of(LocalPreference preference, Kind kind, double share, Answers answers) {
        long[] decided = new long[answers.size() / Long.SIZE + 1];
        long[] wrong = new long[decided.length];
        for (int i = 0; i < answers.size(); i++) {
            Answers.Answer answer = answers.get(i);
            double winner = preference.rankOf(answer.winner());
            double loser = preference.rankOf(answer.loser());
            boolean admitted = answer.admits(preference.attribute());
            boolean explains = admitted
                    && (answers.isRejection(i)
                            ? kind != Kind.NUMBER && loser > 0
                            : answers.isStrict(i) && winner < loser);
            if (explains || winner != loser || (answers.isRejection(i) && kind == Kind.NUMBER)) {
                decided[i / Long.SIZE] |= 1L << i;
                wrong[i / Long.SIZE] |= explains ? 0 : 1L << i;
            }
        }
        return new Maxim(preference, kind, Math.log(share), decided, wrong);
    }

    int attribute() {
        return preference.attribute();
    }

    /** The same for all maxims that differ only in where the line is drawn. */
    Object family() {
        return List.of(attribute(), kind, kind == Kind.VALUES ? Optional.empty() : NumberRule.of(preference));
    }

    /** Whether it explains one of some answers. */
    boolean explainsAny(BitSet among) {
        return Answers.without(BitSet.valueOf(decided), BitSet.valueOf(wrong)).intersects(among);
    }

    Node above(Node next) {
        return above(preference, next);
    }

    /** As one node with the next, if both order the values of one attribute. */
    Node mergedWith(Domain domain, Node next) {
        if (kind != Kind.VALUES
                || !(next instanceof Node.Chain finer)
                || finer.attribute() != attribute()
                || !finer.table().rows().get(0).when().isAlways()) {
            return above(next);
        }
        int values = domain.get(attribute()).size();
        Order order = finer.preference(0).order();
        return above(
                LocalPreference.ranking(
                        attribute(),
                        Outcomes.NO_NUMBERS,
                        values,
                        value -> finer.question().groupOf(value, Double.NaN) == Attribute.UNSEEN
                                ? Double.NaN
                                : preference.question().rankOf(preference.order(), value, Double.NaN) * (values + 1)
                                        + finer.question().rankOf(order, value, Double.NaN)),
                finer.next());
    }

    private static Node above(LocalPreference preference, Node next) {
        return new Node.Chain(preference.question(), Cpt.always(preference.order()), next);
    }
}
