import type { TypedDocumentNode } from '@apollo/client';
import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';
import type { Payload } from '../../../lib/use-action';
import type { CatalogQuery } from './catalog.generated';

export type Catalog = CatalogQuery;

export interface CatalogEntry {
  id: string;
  version: number;
  name: string;
}

export interface SavePayload extends Payload {
  saved: { id: string } | null;
}

interface Answer<Result> {
  result: Result | null;
}

/** What differs between one kind's editor and another's. */
export interface EditorKind<Entry extends CatalogEntry, Values, Input> {
  name: 'class' | 'subclass' | 'item' | 'background' | 'skill';
  entriesOf: (catalog: Catalog) => Entry[];
  /** The rest of an entry's row in the list. */
  rowOf: (
    entry: Entry,
    t: TFunction<['catalog', 'common']>,
  ) => { detail: string; picture?: ReactNode; badge?: ReactNode };
  Details: ComponentType<{ entry: Entry }>;
  /** Each name begins with `at`, so that one kind's fields can stand inside another's form. */
  Fields: ComponentType<{ at: string; catalog: Catalog }>;
  /** Blank values, if there is no entry yet. */
  valuesOf: (entry?: Entry) => Values;
  inputOf: (values: Values, catalog: Catalog) => Input;
  create: TypedDocumentNode<Answer<SavePayload>, { input: Input }>;
  update: TypedDocumentNode<
    Answer<SavePayload>,
    { id: string; input: Input; expectedVersion?: number | null }
  >;
  remove: TypedDocumentNode<Answer<Payload>, { id: string }>;
}
