package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * The people who choose from one table together, which is often just one.
 *
 * @param turn the member whose answers, pins and must-haves count now
 */
public record Party(List<Wishes> members, int turn) {
    public static final int MAX_MEMBERS = 12;
    public static final Party ALONE = new Party(List.of(Wishes.of("Me")), 0);

    public Party {
        members = List.copyOf(members);
        Objects.checkIndex(turn, members.size());
        if (members.size() > MAX_MEMBERS) {
            throw new BadInputException("At most " + MAX_MEMBERS + " people can choose together.");
        }
        Set<String> names = new HashSet<>();
        for (Wishes member : members) {
            if (member.person().isBlank() || !names.add(Words.key(member.person()))) {
                throw new BadInputException("Each person needs a name of their own.");
            }
        }
    }

    public Wishes current() {
        return members.get(turn);
    }

    public Party turnTo(int member) {
        return new Party(members, member);
    }

    /** With a change to the wishes of the member whose turn it is. */
    public Party changed(UnaryOperator<Wishes> change) {
        List<Wishes> now = new ArrayList<>(members);
        now.set(turn, change.apply(current()));
        return new Party(now, turn);
    }

    /** With a change to everybody's wishes. */
    public Party map(UnaryOperator<Wishes> change) {
        return new Party(members.stream().map(change).toList(), turn);
    }

    /** With one more member, whose turn it is. */
    public Party joinedBy(Wishes newcomer) {
        return new Party(Stream.concat(members.stream(), Stream.of(newcomer)).toList(), members.size());
    }

    /** Without the member whose turn it is, who must not be the only one. */
    public Party left() {
        List<Wishes> rest = new ArrayList<>(members);
        rest.remove(turn);
        return new Party(rest, Math.max(0, turn - 1));
    }
}
