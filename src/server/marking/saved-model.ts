// The language model and its prices, as an owner saved them on the settings page.
import { eq } from 'drizzle-orm';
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
const store = (db: Db, key: string, value: object) =>
  db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } });

export async function readModelRow(db: Db): Promise<ModelRow> {
  const [row] = await select(db, MODEL);
  return (row?.value as ModelRow | undefined) ?? NO_MODEL;
}

export async function lockModelRow(tx: Db): Promise<ModelRow> {
  await tx.insert(settings).values({ key: MODEL, value: NO_MODEL }).onConflictDoNothing();
  const [row] = await select(tx, MODEL).for('update');
  return row?.value as ModelRow;
}

export const storeModelRow = (tx: Db, row: ModelRow) => store(tx, MODEL, row);

export async function readPrices(db: Db): Promise<ModelPrices> {
  const [row] = await select(db, PRICES);
  return (row?.value as ModelPrices | undefined) ?? { input_price: null, output_price: null };
}

export const storePrices = (db: Db, prices: ModelPrices) => store(db, PRICES, prices);
