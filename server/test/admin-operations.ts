const USER_ERRORS = 'userErrors { code field message }';

type CatalogKind = 'Class' | 'Subclass' | 'Item' | 'Background' | 'Skill';

function saved(kind: CatalogKind): string {
  const field = kind === 'Class' ? 'characterClass' : kind.toLowerCase();
  return `{ record: ${field} { id name version } ${USER_ERRORS} }`;
}

export function create(kind: CatalogKind): string {
  return `mutation ($input: ${kind}Input!) { create${kind}(input: $input) ${saved(kind)} }`;
}

export function update(kind: CatalogKind): string {
  return `mutation ($id: ID!, $input: ${kind}Input!, $expectedVersion: Int) {
    update${kind}(id: $id, input: $input, expectedVersion: $expectedVersion) ${saved(kind)}
  }`;
}

export function remove(kind: CatalogKind): string {
  return `mutation ($id: ID!) { delete${kind}(id: $id) { deletedId ${USER_ERRORS} } }`;
}

export const SET_ROLE = `mutation ($userId: ID!, $role: Role!) {
  setUserRole(userId: $userId, role: $role) { user { id role } ${USER_ERRORS} }
}`;

export const SET_SUSPENDED = `mutation ($userId: ID!, $isSuspended: Boolean!) {
  setUserSuspended(userId: $userId, isSuspended: $isSuspended) { user { id } ${USER_ERRORS} }
}`;

export const CREATE_API_TOKEN = `mutation ($input: CreateApiTokenInput!) {
  createApiToken(input: $input) { created { secret apiToken { id } } ${USER_ERRORS} }
}`;

export const CHANGE = 'kind action recordName fields { field before after }';

export const AUDIT_LOG = `query ($filter: AuditFilter, $first: Int, $after: String) {
  auditLog(filter: $filter, first: $first, after: $after) {
    nodes { id adminId adminName createdAt change { ${CHANGE} } }
    pageInfo { endCursor hasNextPage }
  }
}`;
