// A browser's page translation swaps text nodes for <font> elements. React still holds the old
// nodes, so its updates would go unseen, and removing one would throw. This puts an element's own
// children back as soon as React touches them. The browser then translates the new text.

const WRITE_METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;

function isTranslation(node: Node): boolean {
  return node.nodeName === 'FONT';
}

/** Undoes the recorded changes on a copy of the list, to find what the children were before. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (target !== parent) continue;
    const added = new Set<Node>(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function guard(parent: Element, records: MutationRecord[]): void {
  const own = childrenBefore(parent, records);
  // A later pass over a partly translated element must keep what the first one found.
  if (own.some(isTranslation)) return;
  const watcher = new MutationObserver(restore);

  function restore(): void {
    watcher.disconnect();

    for (const method of WRITE_METHODS) Reflect.deleteProperty(parent, method);
    const translations = [...parent.childNodes].filter(isTranslation);
    // Without any, React has already replaced the whole text.
    if (translations.length === 0) return;
    for (const translation of translations) translation.remove();
    own.forEach((child, index) => {
      const present = parent.childNodes[index] ?? null;
      if (present !== child) parent.insertBefore(child, present);
    });
  }

  for (const text of own.filter((child) => child.parentNode !== parent)) {
    // The translator may have joined neighbouring texts into this node before removing it.
    const joined = records.find(({ type, target }) => type === 'characterData' && target === text);
    if (joined) text.nodeValue = joined.oldValue;
    watcher.observe(text, { characterData: true });
  }
  for (const method of WRITE_METHODS) {
    const write = (...nodes: Node[]): unknown => {
      restore();
      // Restoring has removed this stand-in, so this calls the element's real method.
      return (parent[method] as (...given: Node[]) => Node)(...nodes);
    };
    Object.defineProperty(parent, method, { value: write, configurable: true });
  }
}

export function survivePageTranslation(): void {
  const observer = new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    for (const parent of new Set(translated.map(({ target }) => target))) {
      if (parent instanceof Element && !isTranslation(parent)) guard(parent, records);
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}
