package kit.input.model;

/** One thing that holds of every legal input. Its text is a constraint that means just this. */
public sealed interface Rule permits Relation, Options, Structure {}
