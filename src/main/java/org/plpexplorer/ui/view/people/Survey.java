package org.plpexplorer.ui.view.people;

import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.drawing.people.Tableau;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;

/**
 * A model of people with all that the page works out once.
 *
 * @param dataset as the model reads it
 */
record Survey(ModelItem item, Dataset dataset, PeopleSummary summary, Tableau segments, List<NumberSpan> spans) {
    static Survey of(ModelItem item, Dataset stored, Progress progress) {
        Forest forest = item.model().asForest().orElseThrow();
        Dataset dataset = stored.readAs(forest.domain());
        PeopleSummary summary = PeopleSummary.of(forest, dataset, progress);
        return new Survey(
                item,
                dataset,
                summary,
                CrowdTableaux.segments(summary, forest.asCrowd().orElseThrow(), dataset, progress),
                IntStream.range(0, forest.domain().size())
                        .mapToObj(attribute -> NumberSpan.of(dataset.outcomes().copyOfNumbers(attribute)))
                        .toList());
    }

    Forest forest() {
        return item.model().asForest().orElseThrow();
    }

    Crowd crowd() {
        return item.model().asCrowd().orElseThrow();
    }
}
