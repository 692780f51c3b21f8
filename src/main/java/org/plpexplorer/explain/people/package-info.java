/** What a model of each person says about the crowd: segments, priorities, manners of deciding, and shares. */
@NullMarked
package org.plpexplorer.explain.people;

import org.jspecify.annotations.NullMarked;
