package org.plpexplorer.explain.people;

import java.util.List;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.model.Taste;

/** How somebody decides, judged by which kind of model predicts their held-out answers better. */
public enum Manner {
    STRICT("decides by strict priorities", "decide by strict priorities"),
    TRADES_OFF("trades off", "trade off"),
    UNCLEAR("cannot be told from the answers", "cannot be told from their answers");

    /** Odds of three to one, as a logarithm. */
    private static final double CLEAR = Math.log(3);

    private final String ofOne;
    private final String ofMany;

    Manner(String ofOne, String ofMany) {
        this.ofOne = ofOne;
        this.ofMany = ofMany;
    }

    /** What follows the name of one person, or a number of people. */
    public String words(long people) {
        return people == 1 ? ofOne : ofMany;
    }

    /**
     * A group's manner is clear if its answers are predicted better than by chance, and its mean {@link Taste#lead} is
     * two standard errors from zero.
     */
    static Manner ofGroup(List<Taste> members) {
        double[] leads = members.stream().mapToDouble(Taste::lead).toArray();
        double sum = StatUtils.sum(leads);
        double error = Math.sqrt(StatUtils.variance(leads) * leads.length);
        return Taste.beatChance(members) && Math.abs(sum) >= Math.max(CLEAR, 2 * error) ? by(sum) : UNCLEAR;
    }

    /**
     * A person's manner is clear if their answers are predicted better than by chance, and their {@link Taste#lead} is
     * either large or agrees with their segment's manner.
     */
    static Manner of(Taste person, Manner segment) {
        Manner own = by(person.lead());
        return Taste.beatChance(List.of(person)) && (Math.abs(person.lead()) >= CLEAR || own == segment)
                ? own
                : UNCLEAR;
    }

    private static Manner by(double lead) {
        return lead > 0 ? STRICT : lead < 0 ? TRADES_OFF : UNCLEAR;
    }
}
