package org.plpexplorer.experiment.paper;

import java.util.List;
import org.plpexplorer.data.Examples;

/**
 * One of the paper's datasets.
 *
 * @param values how many values the authors declare for each attribute, of which some occur in no outcome
 */
public record PaperInput(Examples examples, List<Integer> values) {}
