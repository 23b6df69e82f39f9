package kit.input.model;

import java.util.List;

/**
 * A line of a statement with the rules that it stands for.
 *
 * @param guess whether the line is the kit's own, for want of one. No sample is held to it.
 */
public record Constraint(String line, List<Rule> rules, boolean guess) {}
