import type { Redis } from 'ioredis';
import { nanoid } from 'nanoid';
import type { Bus, BusListener } from '../store.ts';
import { channelOf } from './keys.ts';

/** A message on the wire is the sender's name, one of these letters, and the text. */
const [HEAD, MESSAGE] = ['h', 'm'];

interface Subscription {
  topic: string;
  isConfirmed: boolean;
}

/** Messages between servers, over Redis's sharded channels: each goes only to the servers that subscribe to it. */
export class RedisBus implements Bus {
  readonly #sender = nanoid(8);
  readonly #commands: Redis;
  readonly #subscriber: Redis;
  /** By channel. */
  readonly #subscriptions = new Map<string, Subscription>();
  #listener: BusListener | null = null;

  constructor(commands: Redis, subscriber: Redis) {
    this.#commands = commands;
    this.#subscriber = subscriber;
    subscriber.on('smessage', (channel: string, text: string) => this.#receive(channel, text));
    subscriber.on('close', () => {
      for (const subscription of this.#subscriptions.values()) subscription.isConfirmed = false;
    });
    for (const connection of [commands, subscriber]) connection.on('close', () => this.#listener?.onDrop());
  }

  listen(listener: BusListener): void {
    this.#listener = listener;
  }

  async subscribe(topic: string): Promise<void> {
    const [channel, subscription] = [this.#channel(topic), { topic, isConfirmed: false }];
    this.#subscriptions.set(channel, subscription);
    await this.#confirm(channel, subscription).catch(() => this.#listener?.onDrop());
  }

  unsubscribe(topic: string): void {
    const channel = this.#channel(topic);
    this.#subscriptions.delete(channel);
    // It fails only with the connection, which takes its subscriptions with it.
    this.#subscriber.sunsubscribe(channel).catch(() => undefined);
  }

  publish(topic: string, message: string): void {
    this.#commands
      .spublish(this.#channel(topic), this.#sender + MESSAGE + message)
      .catch(() => this.#listener?.onDrop());
  }

  async subscribers(topic: string): Promise<number> {
    const [, count] = (await this.#commands.call('PUBSUB', 'SHARDNUMSUB', this.#channel(topic))) as unknown[];
    return Number(count);
  }

  /** What the script that saves a game needs in order to send its head to the other subscribers, if there are any. */
  headDelivery(topic: string): [channel: string, ownSubscriptions: number, prefix: string] {
    const channel = this.#channel(topic);
    return [channel, this.#subscriptions.get(channel)?.isConfirmed ? 1 : 0, this.#sender + HEAD];
  }

  /** Subscribes again to whatever a drop has lost, and rejects unless every topic is heard. */
  async ping(): Promise<void> {
    const confirming = [];
    for (const [channel, subscription] of this.#subscriptions) {
      if (!subscription.isConfirmed) confirming.push(this.#confirm(channel, subscription));
    }
    await Promise.all([this.#subscriber.ping(), ...confirming]);
  }

  close(): void {
    this.#subscriber.disconnect();
  }

  async #confirm(channel: string, subscription: Subscription): Promise<void> {
    await this.#subscriber.ssubscribe(channel);
    subscription.isConfirmed = true;
  }

  #receive(channel: string, text: string): void {
    const topic = this.#subscriptions.get(channel)?.topic;
    if (topic === undefined || text.startsWith(this.#sender)) return;
    const body = text.slice(this.#sender.length + 1);
    if (text[this.#sender.length] === HEAD) this.#listener?.onHead(topic, body);
    else this.#listener?.onMessage(topic, body);
  }

  #channel(topic: string): string {
    return channelOf(topic, this.#commands.options.db ?? 0);
  }
}
