/** A tab posts the signed-in user's id, or null, on the BroadcastChannel of this name. */
export const USER_CHANNEL = 'signed-in-user';
