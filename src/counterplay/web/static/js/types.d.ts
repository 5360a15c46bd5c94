/** The page's types. All come from the server's OpenAPI document: `.ci/page` generates "openapi". */

import type * as api from "openapi";

export type Point = api.Feature["at"];
/** An encounter, or a part of one, as its file would hold it. Each game has a schema of its own. */
export type Data = Record<string, any>;

// The GM's page and a seat's share their components, which take what either is sent.

export type Fighter = (api.Status | api.SeatFighter) & Partial<api.Status & api.SeatFighter>;
export type Prompt = Omit<api.Prompt, "asides" | "missed"> &
  Partial<Pick<api.SeatPrompt, "advised">> & {
    asides: Prompt[];
    missed: (api.Missed & Partial<api.SeatMissed>)[];
  };
export type Log = api.LogView & Partial<api.SeatLog>;

type Shown<Received> = Omit<Received, "fighters" | "prompt" | "prompts" | "asides"> & {
  fighters: Fighter[];
  prompts: Prompt[];
  /** The one of them that is on the screen. */
  prompt: Prompt | null;
  log: Log;
};
export type GmView = Shown<api.FightView>;
export type SeatView = Shown<api.SeatResponse> & { asides: Prompt[] };
export type View = GmView | SeatView;

// A request is checked by its path: "/fights/1/log?start=0" matches "/api/fights/{id}/log".

type Method = "get" | "post" | "put" | "delete";
type Segment<Given, Wanted> = Wanted extends `{${string}}` | Given ? true : false;
type Matches<Given, Wanted> = Given extends `${infer G}/${infer GivenRest}`
  ? Wanted extends `${infer W}/${infer WantedRest}`
    ? Segment<G, W> extends true
      ? Matches<GivenRest, WantedRest>
      : false
    : false
  : Wanted extends `${string}/${string}`
    ? false
    : Segment<Given, Wanted>;
type Operation<M extends Method, Path extends string> = Path extends `${infer Bare}?${string}`
  ? Operation<M, Bare>
  : {
      [Each in keyof api.paths]: Matches<`/api${Path}`, Each> extends true
        ? NonNullable<api.paths[Each][M]>
        : never;
    }[keyof api.paths];
type Json<T> = T extends { content: { "application/json": infer Content } } ? Content : never;

type Success<Op> = Op extends { responses: infer By } ? Json<By[keyof By & (200 | 201)]> : never;
type Sent<Op> = Op extends { requestBody: infer B }
  ? [Json<B>] extends [never]
    ? Blob
    : Json<B>
  : never;
type NoSuchRoute = { "The server has no such route": true };

/** Intersect a path with this, and it is an error unless the server has that route. */
export type Known<M extends Method, Path extends string> = [Operation<M, Path>] extends [never]
  ? NoSuchRoute
  : unknown;
export type Reply<M extends Method, Path extends string> = [Operation<M, Path>] extends [never]
  ? NoSuchRoute
  : Success<Operation<M, Path>>;
export type Body<M extends Method, Path extends string> = Sent<Operation<M, Path>>;

/** A route below the GM's fight or below a seat. */
export type InFight<Route extends string> = `/fights/ID/${Route}` | `/seat/${Route}`;
/** What the page says of a change. The connection adds the revision. */
export type Change<Route extends string> = Without<Body<"post", InFight<Route>>, "revision">;
/** `Omit`, for each member of a union. */
export type Without<T, Key extends string> = T extends unknown ? Omit<T, Key> : never;
