import type { TypedDocumentNode } from '@apollo/client';
import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';
import type { Payload } from '../../../lib/actions/use-action';
import type { CatalogQuery } from '../catalog.generated';

export type Catalog = CatalogQuery;

export interface CatalogEntry {
  id: string;
  version: number;
  name: string;
}

export interface SavePayload extends Payload {
  saved: { id: string } | null;
}

interface MutationData<Result> {
  result: Result | null;
}

/** Describes how one kind of catalog entry is listed, shown, edited and saved. */
export interface EditorKind<Entry extends CatalogEntry, Values, Input> {
  name: 'class' | 'subclass' | 'item' | 'background' | 'skill';
  entriesOf: (catalog: Catalog) => Entry[];
  /** Returns what an entry's row in the list shows besides its name. */
  rowOf: (
    entry: Entry,
    t: TFunction<['catalog', 'common']>,
  ) => { detail: string; picture?: ReactNode; badge?: ReactNode };
  Details: ComponentType<{ entry: Entry }>;
  /** Each field's name starts with `prefix`, so that the fields can be nested in another form. */
  Fields: ComponentType<{ prefix: string; catalog: Catalog }>;
  /** Returns the form's values for an entry, or blank values for a new one. */
  valuesOf: (entry?: Entry) => Values;
  inputOf: (values: Values, catalog: Catalog) => Input;
  create: TypedDocumentNode<MutationData<SavePayload>, { input: Input }>;
  update: TypedDocumentNode<
    MutationData<SavePayload>,
    { id: string; input: Input; expectedVersion?: number | null }
  >;
  remove: TypedDocumentNode<MutationData<Payload>, { id: string }>;
}
