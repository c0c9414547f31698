export interface Channel {
  userId: string;
  id: string;
  type: string;
  createdAt: number;
  /** Only an `on` channel is sent anything. */
  status: "on" | "unconfirmed" | "off";
  revision: number;
}
