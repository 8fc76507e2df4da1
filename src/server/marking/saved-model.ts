// The language model and its prices, as an owner saved them on the settings page.
import { eq, sql } from 'drizzle-orm';
import type { ModelInput, ModelPrices } from '../../contract/calls/model-settings.ts';
import type { Db } from '../platform/db/database.ts';
import { settings } from '../platform/db/schema/accounts.ts';

export type SavedModel = Omit<ModelInput, 'api_key'> & { sealed_key: string | null };

interface ModelRow {
  version: number;
  saved: SavedModel | null;
}

const MODEL = 'model';
const PRICES = 'model-prices';
const NO_MODEL: ModelRow = { version: 0, saved: null };

const select = (db: Db, key: string) => db.select().from(settings).where(eq(settings.key, key));

export async function readModelRow(db: Db): Promise<ModelRow> {
  const [row] = await select(db, MODEL);
  return (row?.value as ModelRow | undefined) ?? NO_MODEL;
}

export async function lockModelRow(tx: Db): Promise<ModelRow> {
  await tx.insert(settings).values({ key: MODEL, value: NO_MODEL }).onConflictDoNothing();
  const [row] = await select(tx, MODEL).for('update');
  return row?.value as ModelRow;
}

/** After `lockModelRow`. */
export const storeModelRow = (tx: Db, value: ModelRow) =>
  tx.update(settings).set({ value }).where(eq(settings.key, MODEL));

export async function readPrices(db: Db): Promise<ModelPrices> {
  const [row] = await select(db, PRICES);
  return { input_price: null, output_price: null, ...(row?.value as Partial<ModelPrices> | undefined) };
}

export const storePrices = (db: Db, changed: { [Name in keyof ModelPrices]?: number | null | undefined }) =>
  db
    .insert(settings)
    .values({ key: PRICES, value: changed })
    .onConflictDoUpdate({ target: settings.key, set: { value: sql`${settings.value} || excluded.value` } });
