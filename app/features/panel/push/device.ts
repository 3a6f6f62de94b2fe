/** A browser in which a user has turned notifications on. */
export interface PushDevice {
  id: number;
  /** Blank when it is not known. */
  name: string;
  /** Lets a browser find itself in the list. It is of no use without the site's private key. */
  endpoint: string;
  isFailing: boolean;
  /** Its session was ended. */
  isPaused: boolean;
  createdAt: number;
}

export interface PushSetup {
  publicKey: string;
  devices: PushDevice[];
}

/** All that a device is sent. `public/panel-worker.js` reads it. */
export interface PushMessage {
  title: string;
  body: string;
  path: string;
  /** A message replaces a shown one with the same tag, so a retry is not shown twice. */
  tag: string;
}
