package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.table.Words;

/**
 * One group of a question as it is drawn: its members side by side, with an equals sign between them.
 *
 * @param group {@link Attribute#UNSEEN} for values that the node has no place for
 */
record GroupLine(int group, List<Piece> pieces) {
    /** The room for an equals sign. */
    static final double TIE = 20;

    private static final int MOST_PIECES = 8;
    private static final double WIDEST = 400;

    /** @param x from the start of the line */
    record Piece(int member, Type.Text text, double x) {}

    /** By group, and last the values in none, if there are any. */
    static List<GroupLine> of(Question question, Domain domain, MeasuredNames names) {
        if (!(question instanceof Groups groups)) {
            return List.of(new GroupLine(
                    0, List.of(new Piece(Box.Slot.SEVERAL, Type.PLAIN.of(question.label(domain, 0)), 0))));
        }
        List<List<Integer>> members = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(groups.size() + 1L)
                .toList();
        groups.members(domain)
                .forEach(member -> members.get(Math.floorMod(groups.groupOfMember(member), members.size()))
                        .add(member));
        List<GroupLine> lines = new ArrayList<>();
        for (int group = 0; group < members.size(); group++) {
            if (group < groups.size() || !members.get(group).isEmpty()) {
                lines.add(of(
                        groups,
                        group < groups.size() ? group : Attribute.UNSEEN,
                        members.get(group).isEmpty() ? List.of(Groups.REST) : members.get(group),
                        names));
            }
        }
        return lines;
    }

    private static GroupLine of(Groups question, int group, List<Integer> members, MeasuredNames names) {
        List<Piece> pieces = new ArrayList<>();
        double x = 0;
        for (int i = 0; i < members.size(); i++) {
            boolean full = i + 1 < members.size()
                    && (i + 1 == MOST_PIECES
                            || (i > 0
                                    && x
                                                    + names.member(question, members.get(i))
                                                            .width()
                                            > WIDEST));
            Type.Text text = full
                    ? Type.PLAIN.of(Words.number(members.size() - i) + " more")
                    : names.member(question, members.get(i));
            pieces.add(new Piece(full ? Box.Slot.SEVERAL : members.get(i), text, x));
            x += Math.ceil(text.width()) + TIE;
            if (full) {
                break;
            }
        }
        return new GroupLine(group, pieces);
    }

    /** The lines, best first. {@link Groups#REST} is shown only if it is in a group before the last. */
    static List<GroupLine> inOrder(LocalPreference preference, MeasuredNames names) {
        List<GroupLine> lines = names.lines(preference.question());
        List<GroupLine> ordered =
                new ArrayList<>(preference.order().values().mapToObj(lines::get).toList());
        if (preference.question() instanceof Groups groups) {
            int rank = preference.order().rankOf(groups.groupOfMember(Groups.REST));
            if (rank + 1 < ordered.size() && ordered.get(rank).pieces.get(0).member() != Groups.REST) {
                GroupLine line = ordered.get(rank);
                ordered.set(
                        rank,
                        new GroupLine(
                                line.group,
                                Stream.concat(
                                                line.pieces.stream(),
                                                Stream.of(new Piece(
                                                        Groups.REST,
                                                        names.member(groups, Groups.REST),
                                                        line.width() + TIE)))
                                        .toList()));
            }
        }
        ordered.addAll(lines.subList(ordered.size(), lines.size()));
        return ordered;
    }

    double width() {
        Piece last = pieces.get(pieces.size() - 1);
        return last.x() + Math.ceil(last.text().width());
    }

    /** Where its members lie when the line fills an area and its text starts at x. Together they fill the area too. */
    List<Box.Slot> slots(int row, Rectangle2D area, double x) {
        List<Box.Slot> slots = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            double left = i == 0 ? area.getX() : x + pieces.get(i).x() - TIE / 2;
            double right = i + 1 == pieces.size()
                    ? area.getMaxX()
                    : x + pieces.get(i + 1).x() - TIE / 2;
            slots.add(new Box.Slot(
                    row,
                    group,
                    pieces.get(i).member(),
                    new Rectangle2D.Double(left, area.getY(), right - left, area.getHeight())));
        }
        return slots;
    }

    /** Writes the line, and marks the member that is selected. */
    void paint(Pen pen, NodeAddress address, int row, Rectangle2D area, double x, boolean muted) {
        for (Piece piece : pieces) {
            if (pen.isSelected(address, row, piece.member())) {
                Rectangle2D mark = pieces.size() == 1
                        ? area
                        : new Rectangle2D.Double(
                                x + piece.x() - 5, area.getY() + 1, piece.text().width() + 10, area.getHeight() - 2);
                pen.fill(Pen.rounded(mark, -1), pen.palette.tint(pen.palette.accent()));
                pen.draw(Pen.rounded(mark, -1), pen.palette.accent(), 1.2);
            }
            if (piece.x() > 0) {
                pen.write(Type.SMALL, "=", x + piece.x() - TIE / 2 - 4.5, area.getCenterY(), pen.palette.muted());
            }
            pen.write(
                    piece.text(),
                    x + piece.x(),
                    area.getCenterY(),
                    muted || piece.member() == Groups.REST || group == Attribute.UNSEEN
                            ? pen.palette.muted()
                            : pen.palette.text());
        }
    }
}
