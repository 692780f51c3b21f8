package org.plpexplorer.drawing;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.ToDoubleFunction;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** Paints one node of a chain. */
record TablePainter(Pen pen, Rectangle2D visible) {
    void paint(TableBox table) {
        Palette palette = pen.palette;
        Rectangle2D box = table.bounds();
        pen.fill(Pen.rounded(box, 0), palette.card());
        pen.fill(Pen.rounded(new Rectangle2D.Double(box.getX(), box.getY(), 20, box.getHeight()), 0), palette.header());
        pen.fill(box.getX() + 10, box.getY(), table.nameWidth - 10, box.getHeight(), palette.header());
        double middle = box.getY() + 17;
        pen.write(Type.SMALL, String.valueOf(table.number), box.getX() + 10, middle, palette.muted());
        pen.write(table.name, box.getX() + (table.number < 100 ? 30 : 40), middle, palette.text());
        if (pen.marks.pinned().contains(table.address())) {
            pen.pin(box.getX() + table.nameWidth - 12, middle);
        }
        Trail trail = pen.marks.trail();
        int takenRow = trail != null && trail.first().containsKey(table.address())
                ? table.link
                        .table()
                        .rowFor(question -> question.groupOf(trail.comparison().first()))
                : Cpt.NO_ROW;
        for (int row = 0; row < table.lines.size(); row++) {
            TableBox.Line line = table.lines.get(row);
            if (line.bottom() > visible.getY() && line.top() < visible.getMaxY()) {
                paint(table, row, row == takenRow);
            }
        }
        table.remarks.forEach(remark -> pen.write(remark.text(), remark.x(), remark.y(), palette.muted()));
        table.strip()
                .ifPresent(strip -> strip.paint(
                        pen, table.address(), table.link.preference(0).order()));
        pen.outline(box, false);
        if (trail != null && takenRow != Cpt.NO_ROW && !SpreadStrip.showsLetters(table)) {
            table.lines.get(takenRow).chips().forEach(chip -> letters(table, chip, trail.comparison()));
        }
    }

    /** Each outcome's letter stands on its own value, also where that ties with others. */
    private void letters(TableBox table, TableBox.Chip chip, Comparison comparison) {
        ToDoubleFunction<Outcome> end =
                outcome -> chip.line().slots(0, chip.area(), chip.area().getX() + TableBox.Chip.PAD).stream()
                        .filter(slot -> table.link.question() instanceof Groups groups
                                && slot.member() == groups.memberOf(outcome))
                        .filter(slot -> chip.line().pieces().size() > 1)
                        .mapToDouble(slot -> slot.area().getCenterX() + 8)
                        .findFirst()
                        .orElse(chip.area().getMaxX() - 1);
        boolean first = pen.takes(true, table.address(), chip.line().group());
        boolean second = pen.takes(false, table.address(), chip.line().group());
        double firstAt = end.applyAsDouble(comparison.first());
        double secondAt = end.applyAsDouble(comparison.second());
        double y = chip.area().getY() - (chip.line().pieces().size() > 1 || (first && second) ? 4 : 0);
        if (first) {
            pen.badge(true, second && firstAt == secondAt ? firstAt - 17 : firstAt, y);
        }
        if (second) {
            pen.badge(false, secondAt, y);
        }
    }

    private void paint(TableBox table, int row, boolean taken) {
        Palette palette = pen.palette;
        TableBox.Line line = table.lines.get(row);
        Rectangle2D box = table.bounds();
        Marks.Selection selection = pen.marks.selection();
        boolean selected = selection != null && selection.address().equals(table.address()) && selection.row() == row;
        if ((selected || taken) && table.lines.size() > 1) {
            pen.fill(
                    box.getX() + table.nameWidth,
                    line.top(),
                    box.getWidth() - table.nameWidth,
                    line.bottom() - line.top(),
                    palette.header());
        }
        boolean unsupported = Pen.unsupported(line.evidence());
        line.condition().forEach(cell -> pen.write(cell.text(), cell.x(), cell.y(), palette.text()));
        for (int rank = 0; rank < line.chips().size(); rank++) {
            TableBox.Chip chip = line.chips().get(rank);
            Rectangle2D area = chip.area();
            Color color = taken ? pen.trailColor(table.address(), chip.line().group()) : null;
            if (color != null) {
                pen.fill(Pen.rounded(area, 0), palette.tint(color));
                pen.draw(Pen.rounded(area, -0.5), color, 1.5);
            } else {
                pen.outline(area, unsupported || chip.line().group() == Attribute.UNSEEN);
            }
            chip.line().paint(pen, table.address(), row, area, area.getX() + TableBox.Chip.PAD, unsupported);
            if (rank + 1 < line.chips().size()) {
                pen.draw(chevron(area.getMaxX() + ChainLayout.CHIP_GAP / 2, area.getCenterY()), palette.muted(), 1.2);
            }
        }
        double middle = line.chips().get(0).area().getCenterY();
        if (line.evidence() != null) {
            String decides = unsupported ? Pen.lack(line.evidence()) : "decides " + Words.roughPercent(line.share());
            pen.write(
                    Type.SMALL, decides, box.getMaxX() - 110, line.share() == 0 ? middle : middle - 4, palette.muted());
            if (line.share() > 0) {
                pen.evidence(line.evidence(), box.getMaxX() - 110, middle + 5, 98, 4);
            }
        }
    }

    private static Path2D chevron(double x, double y) {
        Path2D chevron = new Path2D.Double();
        chevron.moveTo(x - 2.5, y - 4);
        chevron.lineTo(x + 2.5, y);
        chevron.lineTo(x - 2.5, y + 4);
        return chevron;
    }
}
