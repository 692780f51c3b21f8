package org.plpexplorer.experiment;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Settings.Ensemble;
import org.plpexplorer.learn.Settings.Method;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** Settings as one word, and back. Class, method and forest make its name, and the others follow a colon. */
final class LearnerKeys {
    /** A bagged forest shares one limit among all its searches, and one that is cut short cannot be repeated. */
    private static final double FOREST_SECONDS = 600;

    private static final List<LearnerSetting<?>> NAMING =
            List.of(LearnerSetting.CLASS, LearnerSetting.METHOD, LearnerSetting.FOREST);

    private LearnerKeys() {}

    /** What the name of some settings stands for by itself. */
    static Settings usual(Settings given) {
        Shape shape = LearnerSetting.CLASS.matters(given) ? given.shape() : Shape.CICP;
        Method method = LearnerSetting.METHOD.matters(given) ? given.method() : Method.GREEDY;
        return Settings.of(method == Method.EXACT && shape == Shape.CIUP_DFS ? Shape.CIUP_BFS : shape, method)
                .asForest(given.ensemble(), 0)
                .withTimeLimit(given.ensemble() == Ensemble.BAGGED ? FOREST_SECONDS : Settings.DEFAULT.timeLimit());
    }

    /** Without pins and without the choices that make no difference, so that equal learners have equal keys. */
    static Settings plain(Settings given) {
        List<LearnerSetting<?>> unusual = unusual(given);
        return LearnerSetting.read(
                usual(given), setting -> Optional.of(setting.text(given)).filter(text -> unusual.contains(setting)));
    }

    static String name(Settings settings) {
        if (settings.ensemble().scored()) {
            return LearnerSetting.FOREST.text(settings);
        }
        return (settings.isForest() ? LearnerSetting.FOREST.text(settings) + "-" : "")
                + (LearnerSetting.METHOD.matters(settings) ? LearnerSetting.METHOD.text(settings) + "-" : "")
                + LearnerSetting.CLASS.text(settings).replace("-bfs", "");
    }

    static List<String> options(Settings settings) {
        return unusual(settings).stream().map(setting -> setting.word(settings)).toList();
    }

    private static List<LearnerSetting<?>> unusual(Settings settings) {
        return LearnerSetting.differing(settings, usual(settings))
                .filter(setting -> !NAMING.contains(setting))
                .toList();
    }

    static Settings parse(String key) {
        String[] parts = Words.key(key).split("[:,]", -1);
        Settings settings = usual(
                known().filter(candidate -> name(candidate).equals(parts[0].replace("-bfs", "")))
                        .findFirst()
                        .orElseThrow(
                                () -> new BadInputException(
                                        "There is no learner \"" + parts[0]
                                                + "\". The learners are compact, additive, boosted, decision-tree, greedy-CLASS, exact-CLASS, bagged-greedy-CLASS and bagged-exact-CLASS, where CLASS is uiup, uicp, ciup, ciup-dfs or cicp.")));
        for (int i = 1; i < parts.length; i++) {
            settings = with(settings, parts[i]);
        }
        return settings;
    }

    private static Stream<Settings> known() {
        return Stream.of(Shape.values())
                .flatMap(shape -> Stream.of(Method.values()).map(method -> Settings.of(shape, method)))
                .flatMap(tree -> Stream.of(Ensemble.values()).map(ensemble -> tree.asForest(ensemble, 0)));
    }

    /** Any learner may be given a time limit, so that one command can give the same to all. */
    private static Settings with(Settings settings, String option) {
        String[] parts = option.split("=", 2);
        List<LearnerSetting<?>> taken = LearnerSetting.ALL.stream()
                .filter(setting -> !NAMING.contains(setting)
                        && (setting.matters(settings) || setting.equals(LearnerSetting.TIME_LIMIT)))
                .toList();
        return taken.stream()
                .filter(setting -> setting.key().equals(parts[0]) && setting.isFlag() == (parts.length == 1))
                .findFirst()
                .orElseThrow(() -> new BadInputException("\"%s\" is no option of %s. It takes %s."
                        .formatted(
                                option,
                                name(settings),
                                Words.list(taken.stream()
                                        .map(setting -> setting.key() + (setting.isFlag() ? "" : "=…"))
                                        .toList()))))
                .set(settings, parts.length == 1 ? "true" : parts[1]);
    }
}
