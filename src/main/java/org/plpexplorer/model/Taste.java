package org.plpexplorer.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * One person of a {@link Crowd}: a forest of chains that vote, and additive scores.
 *
 * @param draws the chains that the person may well have, each with its votes
 * @param strictness how much of a prediction is the chains' vote, from 0 to 1. The rest goes by the scores.
 * @param scores one for each point of the crowd's axes, on the scale of log odds
 * @param lead by how much the chains predict the person's answers better than the scores do, each answer being left out
 *     in turn: the logarithm of the ratio of the two likelihoods
 * @param skill the same for the scores against choosing blindly
 * @param sure for each node of the person's typical tree, the share of the draws that have it next
 * @param segment from 0, the largest first
 */
public record Taste(
        String name,
        List<Draw> draws,
        double strictness,
        List<Double> scores,
        double lead,
        double skill,
        List<Double> sure,
        int segment) {

    /** A chain, as places in the crowd's steps, the most important first. */
    public record Draw(int votes, List<Integer> steps) {
        public Draw {
            steps = List.copyOf(steps);
        }
    }

    public Taste {
        draws = List.copyOf(draws);
        scores = List.copyOf(scores);
        sure = List.copyOf(sure);
        if (draws.isEmpty() || draws.stream().anyMatch(draw -> draw.votes < 1)) {
            throw new BadInputException("A person needs a chain, and each chain a vote.");
        }
        if (!Stream.concat(Stream.of(strictness), sure.stream()).allMatch(share -> share >= 0 && share <= 1)) {
            throw new BadInputException("A share must be from 0 to 1.");
        }
    }

    /**
     * Whether some people's left-out answers are predicted clearly better than by chance. The threshold is above zero
     * because the crowd's prior was learned from those answers too: even for random choices, the sum reaches about the
     * square root of the number of people.
     */
    public static boolean beatChance(List<Taste> people) {
        double scores = people.stream().mapToDouble(Taste::skill).sum();
        double chains = scores + people.stream().mapToDouble(Taste::lead).sum();
        return Math.max(scores, chains) > 1 + 1.7 * Math.sqrt(people.size());
    }

    /** Without the {@link #sure} shares, for when the person is shown with a tree other than the typical one. */
    public Taste unsure() {
        return new Taste(name, draws, strictness, scores, lead, skill, List.of(), segment);
    }
}
