package org.plpexplorer.io;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;

/** Writes the {@code plp} commands that make something again. */
public final class CommandWords {
    private CommandWords() {}

    /** The options of {@code plp learn} for a recipe. Those at their defaults are left out, except the class and seed. */
    public static List<String> of(Recipe recipe, Domain domain) {
        Settings settings = recipe.settings();
        List<String> words = new ArrayList<>();
        BiConsumer<String, Object> option = (name, value) ->
                words.add(name + "=" + (value instanceof Enum<?> constant ? Words.key(constant.name()) : value));
        Settings usual = Settings.DEFAULT.withRule(settings.ensemble().defaultRule());
        Stream.concat(
                        Stream.of(LearnerSetting.CLASS).filter(always -> always.matters(settings)),
                        LearnerSetting.differing(settings, usual))
                .distinct()
                .forEach(setting -> words.add("--" + setting.word(settings)));
        Pins pins = settings.pins();
        new TreeMap<>(pins.orders())
                .forEach((a, order) -> option.accept(
                        "--pin",
                        domain.get(a).name() + "="
                                + String.join(",", new LocalPreference(domain.question(a), order).labels(domain))));
        new TreeSet<>(pins.excluded())
                .forEach(a -> option.accept("--exclude", domain.get(a).name()));
        if (pins.root() != Pins.NO_ROOT) {
            option.accept("--root", domain.get(pins.root()).name());
        }
        if (pins.maxDepth() != Pins.ANY_DEPTH) {
            option.accept("--max-depth", pins.maxDepth());
        }
        if (recipe.protocol() != Protocol.CV) {
            option.accept("--test", recipe.protocol());
        }
        option.accept("--seed", recipe.seed());
        return words;
    }

    /** The same for a model, which may be one of each person. */
    public static List<String> of(Recipe recipe, Model model) {
        return Stream.concat(
                        model.asCrowd().stream()
                                .flatMap(crowd -> Stream.of(
                                        "--each-person",
                                        "--segments=" + crowd.segments().size())),
                        of(recipe, model.domain()).stream())
                .toList();
    }

    /** The words as one line for a POSIX shell, in which no text of the user's can act. */
    public static String line(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w./:,=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
    }
}
