package org.plpexplorer.ui.view.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.ColumnCells;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;

/** A field for each attribute, in which the dataset's must-haves are set. */
public final class MustHavesPane extends VBox {
    private static final int MOST_FIELDS = 60;

    private final DataController data;
    private final Latest reading = new Latest();
    private final List<MustHaveField> fields = new ArrayList<>();
    private @Nullable Examples madeFor;
    private List<String> madeWith = List.of();
    private final @Nullable Function<String, Node> beside;
    private List<MustHave> mustHaves = List.of();
    private List<Shortlist.Cost> costs = List.of();

    private record Offer(ColumnCells cells, List<String> values) {}

    MustHavesPane(DataController data) {
        this(data, null);
    }

    /** With something beside each field, by the name of its column, or null. */
    public MustHavesPane(DataController data, @Nullable Function<String, Node> beside) {
        super(Ui.GAP);
        this.beside = beside;
        this.data = data;
    }

    /** The fields stay where they are while only the must-haves change, so that the keyboard stays too. */
    public void show(Dataset stored, List<String> first) {
        mustHaves = stored.mustHaves();
        if (stored.given() != madeFor || !first.equals(madeWith)) {
            madeFor = stored.given();
            madeWith = first;
            fields.clear();
            getChildren().clear();
            reading.run(progress -> offers(stored, first), offers -> Deferred.fill(this, offers, 3, this::field));
        }
        fields.forEach(this::refresh);
    }

    void showCosts(List<Shortlist.Cost> now) {
        costs = now;
        fields.forEach(this::refresh);
    }

    private Node field(Offer offer) {
        MustHaveField field = new MustHaveField(offer.cells(), offer.values(), data);
        fields.add(field);
        refresh(field);
        if (beside == null) {
            return field;
        }
        HBox row = Ui.row(Ui.growing(Ui.wide(field)), beside.apply(offer.cells().name()));
        row.setAlignment(Pos.BOTTOM_LEFT);
        row.setFillHeight(false);
        return row;
    }

    private void refresh(MustHaveField field) {
        field.show(mustHaves);
        field.showCosts(costs);
    }

    private static List<Offer> offers(Dataset stored, List<String> first) {
        return Stream.of(
                        stored.mustHaves().stream().map(MustHave::column),
                        first.stream(),
                        stored.domain().names().stream())
                .flatMap(names -> names)
                .map(Words::key)
                .distinct()
                .limit(MOST_FIELDS)
                .flatMap(heading -> ColumnCells.of(stored, heading).stream())
                .map(cells -> new Offer(cells, cells.quantity().isPresent() ? List.of() : values(stored, cells)))
                .toList();
    }

    /** In the attribute's own order, which may be low, medium, high. */
    private static List<String> values(Dataset stored, ColumnCells cells) {
        int index = stored.domain().find(cells.name());
        Attribute attribute =
                index < 0 ? Attribute.of(cells.name(), "") : stored.domain().get(index);
        ToIntFunction<String> finder = attribute.finder();
        Stream<String> known =
                stored.source().table().indexOf(cells.name()) < 0 ? attribute.values().stream() : Stream.empty();
        Stream<String> required = stored.mustHaves().stream()
                .filter(one -> one.isOn(cells.name()))
                .flatMap(one -> one.values().stream());
        return cells.valuesWith(Stream.concat(known, required).toList()).stream()
                .sorted(Comparator.comparingInt(value -> Math.floorMod(finder.applyAsInt(value), Integer.MAX_VALUE)))
                .limit(Attribute.MAX_VALUES)
                .toList();
    }

    /** With the attributes that decide in a model first. */
    void show(Dataset stored, Model model) {
        show(
                stored,
                Findings.attributesToShow(model).stream()
                        .map(a -> model.domain().get(a).name())
                        .toList());
    }
}
