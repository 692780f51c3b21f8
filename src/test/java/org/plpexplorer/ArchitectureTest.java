package org.plpexplorer;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.learn.Learners;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "task",
            "table",
            "model",
            "data",
            "learn",
            "figure",
            "analysis",
            "explain",
            "interview",
            "experiment",
            "cases",
            "project",
            "drawing",
            "io",
            "app",
            "library",
            "cli",
            "ui");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.plpexplorer");

    private static String[] packages(String... names) {
        return Arrays.stream(names)
                .map(name -> "org.plpexplorer." + name + "..")
                .toArray(String[]::new);
    }

    private static void forbid(String from, String... to) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(from))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(to))
                .check(PRODUCT);
    }

    @Test
    void layersUseOnlyThoseBelow() {
        for (int i = 0; i + 1 < LAYERS.size(); i++) {
            forbid(LAYERS.get(i), LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new));
        }

        forbid("cases.infer", "learn");
        forbid("drawing", "project");
        forbid("ui", "cli");
    }

    @Test
    void stateKnowsNoControlsAndControllersNoViews() {
        forbid("ui.state", "ui.controller", "ui.view");
        forbid("ui.controller", "ui.view");
        noClasses()
                .that()
                .resideInAnyPackage(packages("ui.state"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        // The families of learners read the settings, and the entry point beside those calls the families.
        slices().matching("org.plpexplorer.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(belongToAnyOf(Learners.class), resideInAPackage("..learn.*"))
                .check(PRODUCT);
    }

    @Test
    void librariesStayWhereTheyBelong() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("ui"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("io", "cli"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(PRODUCT);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*URLConnection)")
                .check(PRODUCT);
    }

    @Test
    void noTwoTypesShareASimpleName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    /** The exceptions are started by Java, JavaFX or the benchmarks, or are for other programs. */
    @Test
    void onlyTypesThatAnotherPackageUsesArePublic() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> PRODUCT.stream()
                                .filter(part ->
                                        part.equals(type) || part.getName().startsWith(type.getName() + "$"))
                                .flatMap(part -> part.getDirectDependenciesToSelf().stream())
                                .allMatch(use ->
                                        use.getOriginClass().getPackageName().equals(type.getPackageName())))
                        .map(JavaClass::getSimpleName))
                .isSubsetOf("Main", "Rehearsal", "App", "MainWindow", "Published", "Spreadsheet", "Ranker");
    }
}
