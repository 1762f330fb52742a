// Reads the buttons of a message that Discord gives back.
import * as v from 'valibot';

const sentButton = v.object({ custom_id: v.nullish(v.string()) });
export const sentRows = v.optional(v.array(v.object({ components: v.optional(v.array(sentButton)) })));

export function firstButtonOf(message: { components?: v.InferOutput<typeof sentRows> }): string | undefined {
  return message.components?.[0]?.components?.[0]?.custom_id ?? undefined;
}
