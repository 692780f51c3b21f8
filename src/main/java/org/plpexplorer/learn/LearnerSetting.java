package org.plpexplorer.learn;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.plpexplorer.learn.Settings.Ensemble;
import org.plpexplorer.learn.Settings.Method;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;

/**
 * One of a learner's {@link Settings}, as people and files name it. The command's options, the copied command, the
 * learners' keys, the JSON and the form are all made from {@link #ALL}. Pins are not here, since they name attributes.
 *
 * @param key its name in options and keys
 * @param title its name in a form
 * @param help what it does, in a sentence or two
 * @param matters whether it makes any difference to what some settings learn
 */
public record LearnerSetting<T>(
        String key,
        String title,
        String help,
        SettingValues<T> values,
        Function<Settings, T> getter,
        BiFunction<Settings, T, Settings> setter,
        Predicate<Settings> matters) {

    public static final LearnerSetting<Shape> CLASS = new LearnerSetting<>(
            "class",
            "Class",
            "compact (the default), uiup, uicp, ciup, ciup-bfs, ciup-dfs or cicp.",
            new SettingValues.OneOf<>(
                    Stream.of(Shape.values())
                            .filter(shape -> shape != Shape.COMPACT)
                            .toList(),
                    shape -> shape.words() + " (" + shape.code() + ")",
                    Shape::key,
                    text -> named(
                            Words.key(text).replaceFirst("^ciup$", "ciup-bfs").replace("uicp-1", "uicp"),
                            Shape.values(),
                            Shape::key,
                            "class")),
            Settings::shape,
            Settings::withShape,
            settings -> !settings.ensemble().scored());

    public static final LearnerSetting<Method> METHOD = new LearnerSetting<>(
            "method",
            "Method",
            "How one of the paper's classes is learned: greedy (the default) or exact.",
            constants(Method.values(), method -> method == Method.EXACT ? "Provably best" : "Greedy", "method"),
            Settings::method,
            Settings::withMethod,
            settings -> !settings.ensemble().scored() && settings.shape() != Shape.COMPACT);

    /** It brings its own rule, so it is set before {@link #RULE}. */
    public static final LearnerSetting<Ensemble> FOREST = new LearnerSetting<>(
            "forest",
            "Forest",
            "Learn a forest: bagged, boosted or additive, which has a tree of one node for each attribute.",
            constants(Ensemble.values(), LearnerSetting::lower, "forest"),
            Settings::ensemble,
            (settings, ensemble) -> settings.asForest(ensemble, settings.trees()),
            settings -> true);

    public static final LearnerSetting<Integer> TREES = new LearnerSetting<>(
            "trees",
            "Trees",
            "The size of a forest (bagged: 5,000; boosted: chosen from the data).",
            new SettingValues.Count(Settings.BAGGED_TREES, Forest.MAX_TREES),
            Settings::trees,
            Settings::withTrees,
            Settings::isForest);

    public static final LearnerSetting<Integer> SAMPLE = new LearnerSetting<>(
            "sample",
            "Examples for each tree",
            "The examples for each tree of a bagged forest (default: 50).",
            new SettingValues.Count(Settings.DEFAULT.sample(), Settings.MAX_SAMPLE),
            Settings::sample,
            Settings::withSample,
            settings -> settings.ensemble() == Ensemble.BAGGED);

    public static final LearnerSetting<Rule> RULE = new LearnerSetting<>(
            "rule",
            "Voting rule",
            "How a forest decides: majority, borda, copeland, maximin, top-K or scores.",
            new SettingValues.OneOf<>(
                    Rule.ALL.stream().filter(rule -> !rule.equals(Rule.SCORES)).toList(),
                    Rule::title,
                    Rule::key,
                    Rule::ofKey),
            Settings::rule,
            Settings::withRule,
            Settings::isForest);

    public static final LearnerSetting<Double> TIME_LIMIT = new LearnerSetting<>(
            "time-limit",
            "Time limit in seconds",
            "When a search returns its best tree so far, with its estimate (default: 10).",
            new SettingValues.Seconds(),
            Settings::timeLimit,
            Settings::withTimeLimit,
            Settings::searches);

    public static final LearnerSetting<Boolean> EQUIVALENCES = new LearnerSetting<>(
            "equivalences",
            "Also try to keep equally rated outcomes tied",
            "Exact learning also counts the equivalence examples that a tree keeps.",
            new SettingValues.Flag(),
            Settings::equivalences,
            Settings::withEquivalences,
            settings -> settings.searches() && settings.shape() != Shape.COMPACT);

    /** In the order in which they are set and written. */
    public static final List<LearnerSetting<?>> ALL =
            List.of(CLASS, METHOD, FOREST, TREES, SAMPLE, RULE, TIME_LIMIT, EQUIVALENCES);

    /** Some settings with each of these for which there is a text. */
    public static Settings read(Settings start, Function<LearnerSetting<?>, Optional<String>> texts) {
        Settings settings = start;
        for (LearnerSetting<?> setting : ALL) {
            Optional<String> text = texts.apply(setting);
            settings = text.isPresent() ? setting.set(settings, text.get()) : settings;
        }
        return settings;
    }

    /** Those that make a difference to what is learned and are not as in some others. */
    public static Stream<LearnerSetting<?>> differing(Settings settings, Settings usual) {
        return ALL.stream()
                .filter(setting ->
                        setting.matters(settings) && !setting.text(settings).equals(setting.text(usual)));
    }

    public Settings set(Settings settings, String text) {
        return setter.apply(settings, values.read(text));
    }

    public String text(Settings settings) {
        return values.write(getter.apply(settings));
    }

    /** Such as "trees=200", or of a flag just its key. */
    public String word(Settings settings) {
        return isFlag() ? key : key + "=" + text(settings);
    }

    public boolean matters(Settings settings) {
        return matters.test(settings);
    }

    public boolean isFlag() {
        return values instanceof SettingValues.Flag;
    }

    private static <E extends Enum<E>> SettingValues<E> constants(E[] all, Function<E, String> title, String noun) {
        return new SettingValues.OneOf<>(
                List.of(all),
                title,
                LearnerSetting::lower,
                text -> named(Words.key(text), all, LearnerSetting::lower, noun));
    }

    private static String lower(Enum<?> constant) {
        return Words.key(constant.name());
    }

    private static <T> T named(String text, T[] all, Function<T, String> key, String noun) {
        return Stream.of(all)
                .filter(known -> key.apply(known).equals(text))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no %s \"%s\". The choices are %s."
                        .formatted(
                                noun, text, Words.list(Stream.of(all).map(key).toList()))));
    }
}
