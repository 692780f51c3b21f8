package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.plpexplorer.analysis.Baselines;
import org.plpexplorer.analysis.ChoiceScores;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Hits;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.Settings;

/** How a model was learned, as JSON. */
public record ProvenanceJson(DomainJson names) {
    public ObjectNode write(Provenance provenance) {
        Recipe recipe = provenance.recipe();
        ObjectNode json = write(recipe.settings())
                .put("test", Field.word(recipe.protocol()))
                .put("seed", recipe.seed())
                .put("data", provenance.dataHash())
                .put("program", provenance.version())
                .put("seconds", provenance.seconds());
        json.set("onTraining", write(provenance.train()));
        json.set("onTest", write(provenance.estimate()));
        provenance.baselines().ifPresent(baselines -> {
            ObjectNode both = json.putObject("baselines");
            both.set("single", write(baselines.single()).put("column", baselines.column()));
            both.set("additive", write(baselines.additive()));
        });
        provenance.choices().ifPresent(choices -> {
            ObjectNode all = json.putObject("choices");
            all.set("own", write(choices.own()));
            all.set("trees", write(choices.chains()));
            all.set("pooled", write(choices.pooled()));
        });
        provenance.gap().ifPresent(gap -> json.put("gap", gap));
        return json;
    }

    public Provenance read(Field field) {
        Recipe recipe = new Recipe(
                readSettings(field),
                field.get("test").constant(Protocol.class),
                field.get("seed").whole());
        OptionalDouble gap =
                field.has("gap") ? OptionalDouble.of(field.get("gap").number()) : OptionalDouble.empty();
        return new Provenance(
                recipe,
                field.get("data").text(),
                field.get("program").text(),
                readTally(field.get("onTraining")),
                readEstimate(field.get("onTest")),
                field.find("baselines").map(ProvenanceJson::readBaselines),
                gap,
                field.get("seconds").number(),
                field.find("choices")
                        .map(all -> new ChoiceScores(
                                readHits(all.get("own")), readHits(all.get("trees")), readHits(all.get("pooled")))));
    }

    /** Settings, with the keys of the command line's options. */
    ObjectNode write(Settings settings) {
        ObjectNode json = DomainJson.JSON.objectNode();
        for (LearnerSetting<?> setting : LearnerSetting.ALL) {
            Object value = setting.getter().apply(settings);
            if (value instanceof Number) {
                json.put(key(setting), new BigDecimal(setting.text(settings)));
            } else if (value instanceof Boolean flag) {
                json.put(key(setting), flag);
            } else {
                json.put(key(setting), setting.text(settings));
            }
        }
        return json.setAll(write(settings.pins()));
    }

    ObjectNode write(Pins pins) {
        ObjectNode json = DomainJson.JSON.objectNode();
        if (!pins.orders().isEmpty()) {
            json.set("orders", names.write(pins.orders()));
        }
        if (pins.root() != Pins.NO_ROOT) {
            json.put("root", names.name(pins.root()));
        }
        pins.excluded().stream()
                .sorted()
                .forEach(attribute -> json.withArrayProperty("exclude").add(names.name(attribute)));
        return pins.maxDepth() == Pins.ANY_DEPTH ? json : json.put("maxDepth", pins.maxDepth());
    }

    Settings readSettings(Field field) {
        Settings settings = Settings.DEFAULT.withPins(readPins(field));
        for (LearnerSetting<?> setting : LearnerSetting.ALL) {
            Settings before = settings;
            // Skip a value that is the default already. Some defaults cannot be set, such as 0 trees, which lets the
            // learner choose.
            settings = field.find(key(setting))
                    .filter(value -> !value.json().asText().equals(setting.text(before)))
                    .map(value -> value.building(
                            () -> setting.set(before, value.json().asText())))
                    .orElse(before);
        }
        return settings;
    }

    /** "time-limit" is "timeLimit". */
    private static String key(LearnerSetting<?> setting) {
        return Pattern.compile("-(.)")
                .matcher(setting.key())
                .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
    }

    Pins readPins(Field field) {
        return field.building(() -> new Pins(
                names.orders(field.entries("orders")),
                field.find("root").map(names::attribute).orElse(Pins.NO_ROOT),
                field.list("exclude").stream().map(names::attribute).collect(Collectors.toSet()),
                field.find("maxDepth")
                        .map(depth -> depth.between(1, Integer.MAX_VALUE))
                        .orElse(Pins.ANY_DEPTH)));
    }

    private static ObjectNode write(Tally tally) {
        return DomainJson.JSON
                .objectNode()
                .put("correct", tally.correct())
                .put("wrong", tally.wrong())
                .put("undecided", tally.undecided());
    }

    private static ObjectNode write(Estimate estimate) {
        ObjectNode json = write(estimate.tally());
        return Double.isNaN(estimate.margin()) ? json : json.put("margin", estimate.margin());
    }

    private static ObjectNode write(Hits hits) {
        ObjectNode json = DomainJson.JSON.objectNode().set("first", write(hits.first()));
        return json.set("pairs", write(hits.pairs()));
    }

    private static Hits readHits(Field field) {
        return new Hits(readEstimate(field.get("first")), readEstimate(field.get("pairs")));
    }

    private static Estimate readEstimate(Field field) {
        return new Estimate(
                readTally(field), field.find("margin").map(Field::number).orElse(Double.NaN));
    }

    private static Baselines readBaselines(Field field) {
        Field single = field.get("single");
        return new Baselines(single.get("column").text(), readEstimate(single), readEstimate(field.get("additive")));
    }

    private static Tally readTally(Field field) {
        return new Tally(
                field.get("correct").number(),
                field.get("wrong").number(),
                field.get("undecided").number());
    }
}
