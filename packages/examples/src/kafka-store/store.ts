import {
  configureStore,
  createSlice,
  isPlain,
  original,
  type PayloadAction,
  type Store,
} from '@reduxjs/toolkit';
import { type Kafka, type KafkaAction, kafkaToJson, stepKafka } from '@retro/kafka-maze/game';

const MOST_UNDOS = 100;

/** Old states stay valid and share their maze, so a long past weighs little. */
export interface History {
  readonly kafka: Kafka;
  readonly past: readonly Kafka[];
}

const slice = createSlice({
  name: 'kafka',
  initialState: {} as History,
  // The library already makes new states, so each reducer returns one and edits no draft.
  reducers: {
    played(draft, { payload: action }: PayloadAction<KafkaAction>): History | undefined {
      const { kafka, past } = original(draft) as History;
      const next = stepKafka(kafka, action);
      // A step into a wall gives the same game back, and leaves nothing to undo.
      return next === kafka
        ? undefined
        : { kafka: next, past: [...past, kafka].slice(-MOST_UNDOS) };
    },
    undone(draft): History | undefined {
      const { past } = original(draft) as History;
      const kafka = past.at(-1);
      return kafka && { kafka, past: past.slice(0, -1) };
    },
  },
});

export const { played, undone } = slice.actions;

/** A store that hands `save` the game as text whenever it changes. */
export function createStore(kafka: Kafka, save: (json: string) => void): Store<History> {
  const store = configureStore({
    reducer: slice.reducer,
    preloadedState: { kafka, past: [] },
    middleware: (defaults) =>
      defaults({
        // A maze keeps its cells in bytes, which no call ever changes, and which need no walking.
        serializableCheck: {
          isSerializable: (value: unknown) => value instanceof Uint8Array || isPlain(value),
          getEntries: (value: object) => (value instanceof Uint8Array ? [] : Object.entries(value)),
        },
      }),
  });
  let saved = kafka;
  store.subscribe(() => {
    if (store.getState().kafka === saved) return;
    saved = store.getState().kafka;
    save(kafkaToJson(saved));
  });
  return store;
}
