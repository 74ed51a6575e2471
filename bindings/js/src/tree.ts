/** The library's tree as JavaScript objects. */
import type { Indexer } from "./strings.js";
import { literalAt, type Pointer, wasm } from "./wasm.js";

/** `text.slice(offset, offset + length)` is what the node spans. */
export interface TreeNode {
  readonly kind: string;
  readonly offset: number;
  readonly length: number;
  readonly children: TreeNode[];
}

/** @internal It does not recurse, since variations may nest deeply. */
export function treeOf(record: Pointer, indexer: Indexer): TreeNode {
  const copy = (node: number): TreeNode => {
    const bytes = { offset: wasm.js_node_offset(record, node), length: wasm.js_node_length(record, node) };
    const { offset, length } = indexer.spanOf(bytes);
    return { kind: literalAt(wasm.ludex_node_kind(record, node)), offset, length, children: [] };
  };
  const rootNode = wasm.ludex_node_root(record);
  const root = copy(rootNode);
  const unfinished: [number, TreeNode][] = [[rootNode, root]];
  // The loop also reaches what it appends.
  for (const [node, parent] of unfinished) {
    for (
      let child = wasm.ludex_node_child(record, node);
      child;
      child = wasm.ludex_node_next(record, child)
    ) {
      const made = copy(child);
      parent.children.push(made);
      unfinished.push([child, made]);
    }
  }
  return root;
}
