package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Reference;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class PeopleCautionsTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Fees are 0, 7 or 9, and terms 1, 2 or 3. Everybody wants a local supplier, and then a low fee. */
    private Path study(long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder("person,task,fee,term,local,chosen\n");
        for (int task = 0; task < 160; task++) {
            int[] fees = random.ints(3, 0, 3).map(i -> i == 0 ? 0 : 5 + 2 * i).toArray();
            int[] local = random.ints(3, 0, 2).toArray();
            int best = IntStream.range(0, 3)
                    .boxed()
                    .min(Comparator.comparingInt(i -> fees[i] - 100 * local[i]))
                    .orElseThrow();
            for (int i = 0; i < 3; i++) {
                text.append("P" + task / 10 + "," + task + "," + fees[i] + "," + random.nextInt(1, 4) + "," + local[i]
                        + "," + (i == best ? 1 : 0) + "\n");
            }
        }
        return file("study" + seed + ".csv", text.toString());
    }

    private Path model() {
        return folder.resolve("model.json");
    }

    private Run learn(String test) throws IOException {
        Run run = plp("learn", study(1), "--each-person", "--test=" + test, "-o", model());
        run.ok();
        return run;
    }

    private Path against(String product) throws IOException {
        return file("products.csv", "fee,term,local\n" + product + "\n7,2,0\n");
    }

    @Test
    void warnsOfNumbersThatNobodySaw() throws IOException {
        learn("none");
        assertThat(plp("shares", model(), against("5,2,1")).err()).contains("fee only at 0, 7 and 9");
        assertThat(plp("shares", model(), against("12,2,1")).err()).contains("fee only from 0 to 9");
        assertThat(plp("shares", model(), against("8,1.5,1")).err()).isEmpty();
    }

    @Test
    void warnsOfProductsThatAreTheSame() throws IOException {
        learn("none");
        Path twins = Files.writeString(folder.resolve("twins.csv"), "fee,term,local\n7,2,1\n7,2,1\n9,2,1\n");
        assertThat(plp("shares", model(), twins).err()).contains("Some products are the same");
        assertThat(plp("shares", model()).refusal()).contains("Give PRODUCTS");
    }

    @Test
    void theLoyalHaveATreeWhereZeroStandsForNoFixedPrice() {
        plp("learn", Reference.path("choices/electricity.csv"), "--each-person", "--test=none", "-o", model())
                .ok();
        Forest forest = ModelFile.read(model()).model().asForest().orElseThrow();
        // This person chose the fixed price of 7 in all twelve tasks.
        Tree own = forest.trees().get(forest.asCrowd().orElseThrow().names().indexOf("Person 340"));
        assertThat(own.questions()).map(question -> question.name(own.domain())).startsWith("pf");
    }

    @Test
    void aPriceGoesOnCountingBeyondTheRangeEvenForTheLoyal() throws IOException {
        learn("none");
        List<Double> shares = new ArrayList<>();
        for (int fee : new int[] {9, 30, 900}) {
            shares.add(plp("shares", model(), against(fee + ",2,1"), "--json")
                    .json()
                    .at("/shares/0/share")
                    .asDouble());
        }
        assertThat(shares).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(shares.get(0)).isGreaterThan(0.9);
        assertThat(shares.get(2)).isLessThan(0.001);
    }

    @Test
    void namesWhatDiffersAndReadsZeroAndOneAsValues() throws IOException {
        assertThat(learn("none").out()).contains("local: 1 › 0", "local \"1\" first", "fee: lower is better");
        assertThat(plp("shares", model(), against("9,2,1")).out())
                .contains("fee 9, local 1")
                .doesNotContain("term");
        Forest forest = ModelFile.read(model()).model().asForest().orElseThrow();
        Effects effects = Effects.of(forest, Outcomes.of(forest.domain(), List.of()), Progress.NONE);
        assertThat(effects.key()).contains("typical trees");
        assertThat(new Effects(forest.domain(), effects.shown(), true, false, effects.ofPeople()).rest())
                .isEqualTo("No effect on this vote, though perhaps on shares: term.");
    }

    @Test
    void saysWhenAModelIsMeasuredOnWhatItLearnedFrom() throws IOException {
        learn("tasks");
        assertThat(plp("evaluate", model(), study(1)).err()).contains("learned from this data", "Held out");
        assertThat(plp("evaluate", model(), study(2)).err()).isEmpty();
    }
}
