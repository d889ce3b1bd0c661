/** The password of someone who is confirming their address, so that they need not type it again. In memory only. */
export const pending = { password: '' };
