/**
 * Bytes, text, folders, and the error that means "no verdict". It knows nothing of judging. Start
 * with {@link kit.base.Data} and {@link kit.base.BadInput}.
 */
package kit.base;
