import {
  ConfigurationSet,
  EmailIdentity,
  EmailSendingEvent,
  EventDestination,
  Identity,
  SuppressionReasons,
} from 'aws-cdk-lib/aws-ses';
import { Stack, type StackProps } from 'aws-cdk-lib/core';
import type { Construct } from 'constructs';
import { AlarmTopic } from './alarm-topic.ts';
import { type DeploySettings, namePrefix } from './settings.ts';

/** The sender, in SES's region. An address that bounces or complains gets no more mail, and the fund is notified. */
export class MailStack extends Stack {
  constructor(scope: Construct, id: string, settings: DeploySettings, props: StackProps) {
    super(scope, id, props);
    const configurationSet = new ConfigurationSet(this, 'Mail', {
      configurationSetName: namePrefix(settings),
      suppressionReasons: SuppressionReasons.BOUNCES_AND_COMPLAINTS,
      reputationMetrics: true,
    });
    configurationSet.addEventDestination('Undelivered', {
      destination: EventDestination.snsTopic(new AlarmTopic(this, 'Undelivered', settings.alarmEmail, 'ses')),
      events: [EmailSendingEvent.BOUNCE, EmailSendingEvent.COMPLAINT, EmailSendingEvent.REJECT],
    });
    // As the sender's default, the set covers Cognito's mail too.
    new EmailIdentity(this, 'Sender', { identity: Identity.email(settings.mailFrom), configurationSet });
  }
}
