/**
 * Reads a saved page, a PDF or a text. Each becomes a {@link kit.problem.document.Document} of
 * lines, {@link kit.problem.document.Sections} cuts that at its headings, and {@link
 * kit.problem.document.Samples} takes out the samples.
 */
package kit.problem.document;
