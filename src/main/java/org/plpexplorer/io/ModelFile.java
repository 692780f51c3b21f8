package org.plpexplorer.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.json.DomainJson;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.io.json.ModelJson;
import org.plpexplorer.io.json.ProvenanceJson;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Model;

/**
 * What a model file holds: one model, its attributes, and how it was learned if it is as it was learned.
 *
 * @param label the heading of the column that rated its data, or the empty string
 * @param order which of those labels were better
 */
public record ModelFile(Model model, @Nullable Provenance provenance, String label, LabelOrder order) {
    private static final JsonFormat FORMAT = new JsonFormat("plp-model", "model", 2);

    public ModelFile(Model model, @Nullable Provenance provenance) {
        this(model, provenance, "", LabelOrder.UNKNOWN);
    }

    /** With the label of the model's dataset, if that has one. */
    public ModelFile labelledAs(Dataset dataset) {
        return dataset.source()
                .label()
                .map(column -> new ModelFile(model, provenance, column.name(), LabelOrder.of(dataset.source())))
                .orElse(this);
    }

    public static ModelFile read(Path file) {
        return FORMAT.read(file, in -> in, ModelFile::read);
    }

    /** The tree of the paper's Figure 1, over the attributes of the sample of cars. */
    public static Model figure1() {
        return sample("cars-figure-1.json");
    }

    /** One of the models in sample-data. */
    public static Model sample(String file) {
        try (InputStream in = requireNonNull(ModelFile.class.getResourceAsStream("/org/plpexplorer/samples/" + file))) {
            return read(FORMAT.checked(JsonFormat.MAPPER.readTree(in))).model;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private static ModelFile read(Field root) {
        root.only(
                "format",
                "version",
                "attributes",
                "tree",
                "plainOrder",
                "rule",
                "crowd",
                "forest",
                "label",
                "best",
                "learned");
        DomainJson names = DomainJson.read(root.get("attributes"));
        return new ModelFile(
                new ModelJson(names).read(root),
                root.find("learned").map(new ProvenanceJson(names)::read).orElse(null),
                root.find("label").map(Field::text).orElse(""),
                root.find("best")
                        .map(best -> best.json().isArray()
                                ? LabelOrder.of(best.texts())
                                : LabelOrder.of(best.constant(Direction.class)))
                        .orElse(LabelOrder.UNKNOWN));
    }

    public void write(Path file) {
        DomainJson names = new DomainJson(model.domain());
        ObjectNode json = FORMAT.header().set("attributes", names.write());
        new ModelJson(names).write(model, json);
        if (json.has("forest")) {
            json.putPOJO("forest", new ItemLines(json.get("forest")));
        }
        if (!label.isEmpty()) {
            json.put("label", label);
        }
        if (order.best() != Direction.UNKNOWN) {
            json.put("best", Field.word(order.best()));
        } else if (order.isKnown()) {
            order.listed().forEach(json.putArray("best")::add);
        }
        if (provenance != null) {
            json.set("learned", new ProvenanceJson(names).write(provenance));
        }
        AtomicFile.write(
                file, out -> JsonFormat.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, json));
    }
}
