import type { Usage } from '../core/listing';
import type { Activity } from './activity';

export function usageOf({ attributes, isRead }: Activity): Usage {
  function option(name: string): string | undefined {
    const value = (attributes[name] as string | undefined)?.trim().toLowerCase();
    return value === 'false' ? undefined : value === '' ? 'true' : value;
  }
  return { option, list: isRead ? attributes.phrases : undefined };
}
