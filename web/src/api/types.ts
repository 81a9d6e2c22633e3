import type { components, operations } from "./schema";

export type Schemas = components["schemas"];
export type Action = Schemas["ActionView"];
export type ActionEvent = Schemas["EventView"];
export type Change = Schemas["Change"];
export type Read = Schemas["ReadView"];
export type ReadsView = Schemas["ReadsView"];
export type Session = Schemas["SessionView"];
export type State = Schemas["State"];
export type Filters = NonNullable<operations["count_inbox"]["parameters"]["query"]>;
export type Listing = NonNullable<operations["list_inbox"]["parameters"]["query"]>;
