/** A server writes this attribute, and the framework removes it once it has set the properties and listeners. */
export const DEFER = 'defer-hydration';

interface Callbacks {
  connectedCallback(): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, before: string | null, now: string | null): void;
}

interface GameClass {
  new (): HTMLElement & Callbacks;
  observedAttributes: string[];
}

/** Makes a game wait while it has that attribute. It would otherwise start on its built-in list, with nobody listening. */
export const deferrable = (Game: GameClass): GameClass =>
  class extends Game {
    static observedAttributes = [...Game.observedAttributes, DEFER];
    #hasStarted = false;

    connectedCallback(): void {
      this.#hasStarted ||= !this.hasAttribute(DEFER);
      if (this.#hasStarted) super.connectedCallback();
    }

    disconnectedCallback(): void {
      if (this.#hasStarted) super.disconnectedCallback();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (name !== DEFER) super.attributeChangedCallback(name, before, now);
      else if (!this.#hasStarted && this.isConnected) this.connectedCallback();
    }
  };
