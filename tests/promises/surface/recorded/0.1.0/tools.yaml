# Written by `python -m tests.promises.surface`. Later releases may only add to it.
amplifier: {}
amplifier > todo: {accepts: [object]}
amplifier > todo > action: {accepts: [create, list, update], required: true}
amplifier > todo > todos: {accepts: [array]}
amplifier > todo > todos > each: {accepts: [object]}
amplifier > todo > todos > each > activeForm: {accepts: [string], required: true}
amplifier > todo > todos > each > content: {accepts: [string], required: true}
amplifier > todo > todos > each > status: {accepts: [completed, in_progress, pending], required: true}
edb: {}
edb > TaskCreate: {accepts: [object]}
edb > TaskCreate > activeForm: {accepts: [string]}
edb > TaskCreate > content: {accepts: [string]}
edb > TaskCreate > description: {accepts: [string]}
edb > TaskCreate > groupId: {accepts: [string]}
edb > TaskCreate > metadata: {accepts: [object]}
edb > TaskCreate > parentId: {accepts: [string]}
edb > TaskCreate > priority: {accepts: [high, low, medium]}
edb > TaskCreate > tasks: {accepts: [array]}
edb > TaskCreate > tasks > each: {accepts: [object]}
edb > TaskCreate > tasks > each > activeForm: {accepts: [string]}
edb > TaskCreate > tasks > each > content: {accepts: [string], required: true}
edb > TaskCreate > tasks > each > description: {accepts: [string]}
edb > TaskCreate > tasks > each > groupId: {accepts: [string]}
edb > TaskCreate > tasks > each > metadata: {accepts: [object]}
edb > TaskCreate > tasks > each > parentId: {accepts: [string]}
edb > TaskCreate > tasks > each > priority: {accepts: [high, low, medium]}
edb > TaskGet: {accepts: [object]}
edb > TaskGet > id: {accepts: [string], required: true}
edb > TaskList: {accepts: [object]}
edb > TaskOutput: {accepts: [object]}
edb > TaskOutput > block: {accepts: [boolean]}
edb > TaskOutput > task_id: {accepts: [string], required: true}
edb > TaskOutput > timeout: {accepts: [number]}
edb > TaskStop: {accepts: [object]}
edb > TaskStop > task_id: {accepts: [string], required: true}
edb > TaskUpdate: {accepts: [object]}
edb > TaskUpdate > activeForm: {accepts: [string]}
edb > TaskUpdate > addBlockedBy: {accepts: [array]}
edb > TaskUpdate > addBlockedBy > each: {accepts: [string]}
edb > TaskUpdate > addBlocks: {accepts: [array]}
edb > TaskUpdate > addBlocks > each: {accepts: [string]}
edb > TaskUpdate > blockQuestion: {accepts: [string]}
edb > TaskUpdate > blockedByGroup: {accepts: [string]}
edb > TaskUpdate > content: {accepts: [string]}
edb > TaskUpdate > description: {accepts: [string]}
edb > TaskUpdate > id: {accepts: [string], required: true}
edb > TaskUpdate > metadata: {accepts: [object]}
edb > TaskUpdate > owner: {accepts: [string]}
edb > TaskUpdate > priority: {accepts: [high, low, medium]}
edb > TaskUpdate > status: {accepts: [blocked, cancelled, completed, deleted, failed, in_progress, pending]}
native: {}
native > tasks: {accepts: [object]}
native > tasks > add: {accepts: [array]}
native > tasks > add > each: {accepts: [object]}
native > tasks > add > each > acceptance: {accepts: [string]}
native > tasks > add > each > after: {accepts: [array]}
native > tasks > add > each > after > each: {accepts: [string]}
native > tasks > add > each > check: {accepts: [string]}
native > tasks > add > each > content: {accepts: [string], required: true}
native > tasks > add > each > parent: {accepts: [string]}
native > tasks > add > each > priority: {accepts: [high, low, medium]}
native > tasks > cancel: {accepts: [array]}
native > tasks > cancel > each: {accepts: [integer]}
native > tasks > done: {accepts: [array]}
native > tasks > done > each: {accepts: [integer]}
native > tasks > edit: {accepts: [array]}
native > tasks > edit > each: {accepts: [object]}
native > tasks > edit > each > acceptance: {accepts: [string]}
native > tasks > edit > each > after: {accepts: [array]}
native > tasks > edit > each > after > each: {accepts: [string]}
native > tasks > edit > each > check: {accepts: [string]}
native > tasks > edit > each > content: {accepts: [string]}
native > tasks > edit > each > id: {accepts: [integer], required: true}
native > tasks > edit > each > parent: {accepts: [string]}
native > tasks > edit > each > priority: {accepts: [high, low, medium]}
native > tasks > evidence: {accepts: [string]}
native > tasks > goal: {accepts: [string]}
native > tasks > list: {accepts: [string]}
native > tasks > note: {accepts: [object]}
native > tasks > note > id: {accepts: [integer]}
native > tasks > note > text: {accepts: [string]}
native > tasks > pause: {accepts: [boolean]}
native > tasks > reason: {accepts: [string]}
native > tasks > show: {accepts: [array]}
native > tasks > show > each: {accepts: [integer]}
native > tasks > start: {accepts: [array]}
native > tasks > start > each: {accepts: [integer]}
native > tasks > wait: {accepts: [array]}
native > tasks > wait > each: {accepts: [integer]}
pify: {}
pify > todo_write: {accepts: [object]}
pify > todo_write > items: {accepts: [array], required: true}
pify > todo_write > items > each: {accepts: [object]}
pify > todo_write > items > each > content: {accepts: [string], required: true}
pify > todo_write > items > each > status: {accepts: [completed, in_progress, pending], required: true}
pify-task: {}
pify-task > task_create: {accepts: [object]}
pify-task > task_create > blockedBy: {accepts: [array]}
pify-task > task_create > blockedBy > each: {accepts: [integer]}
pify-task > task_create > description: {accepts: [string]}
pify-task > task_create > subject: {accepts: [string], required: true}
pify-task > task_list: {accepts: [object]}
pify-task > task_update: {accepts: [object]}
pify-task > task_update > blockedBy: {accepts: [array]}
pify-task > task_update > blockedBy > each: {accepts: [integer]}
pify-task > task_update > description: {accepts: [string]}
pify-task > task_update > evidence: {accepts: [string]}
pify-task > task_update > id: {accepts: [integer], required: true}
pify-task > task_update > status: {accepts: [cancelled, completed, in_progress, pending]}
pify-task > task_update > subject: {accepts: [string]}
sherry: {}
sherry > todoread: {accepts: [object]}
sherry > todowrite: {accepts: [object]}
sherry > todowrite > todos: {accepts: [array], required: true}
sherry > todowrite > todos > each: {accepts: [object]}
sherry > todowrite > todos > each > category: {accepts: [deep, git, quick, ultrabrain, visual, writing]}
sherry > todowrite > todos > each > content: {accepts: [string], required: true}
sherry > todowrite > todos > each > delegation: {accepts: [self, subagent]}
sherry > todowrite > todos > each > flow_id: {accepts: [string]}
sherry > todowrite > todos > each > plan_ref: {accepts: [string]}
sherry > todowrite > todos > each > priority: {accepts: [high, low, medium]}
sherry > todowrite > todos > each > status: {accepts: [cancelled, completed, in_progress, pending], required: true}
sherry > todowrite > todos > each > step_id: {accepts: [string]}
sherry > todowrite > todos > each > subagent_id: {accepts: [string]}
taskflow: {}
taskflow > taskflow_flow: {accepts: [object]}
taskflow > taskflow_flow > action: {accepts: [cancel, create, fail, finish, set_waiting], required: true}
taskflow > taskflow_flow > description: {accepts: [string]}
taskflow > taskflow_flow > expected_revision: {accepts: [integer]}
taskflow > taskflow_flow > flow_id: {accepts: [string]}
taskflow > taskflow_flow > initial_state: {accepts: [object]}
taskflow > taskflow_flow > reason: {accepts: [string]}
taskflow > taskflow_flow > summary: {accepts: [string]}
taskflow > taskflow_flow > wait_reason: {accepts: [string]}
taskflow > taskflow_inspect: {accepts: [object]}
taskflow > taskflow_inspect > action: {accepts: [list, progress, summary], required: true}
taskflow > taskflow_inspect > flow_id: {accepts: [string]}
taskflow > taskflow_inspect > status_filter: {accepts: [active, all, cancelled, done, failed, running, waiting]}
taskflow > taskflow_step: {accepts: [object]}
taskflow > taskflow_step > action: {accepts: [dispatch, resume, run_task, wait_all], required: true}
taskflow > taskflow_step > auto_dispatch: {accepts: [boolean]}
taskflow > taskflow_step > category: {accepts: [string]}
taskflow > taskflow_step > check: {accepts: [string]}
taskflow > taskflow_step > child_session_key: {accepts: [string]}
taskflow > taskflow_step > depends_on: {accepts: [array]}
taskflow > taskflow_step > depends_on > each: {accepts: [string]}
taskflow > taskflow_step > expected_revision: {accepts: [integer]}
taskflow > taskflow_step > flow_id: {accepts: [string]}
taskflow > taskflow_step > label: {accepts: [string]}
taskflow > taskflow_step > priority: {accepts: [high, low, medium]}
taskflow > taskflow_step > result: {accepts: [string]}
taskflow > taskflow_step > retry_policy: {accepts: [object]}
taskflow > taskflow_step > retry_policy > max_retries: {accepts: [integer]}
taskflow > taskflow_step > retry_policy > retry_delay_seconds: {accepts: [number]}
taskflow > taskflow_step > retry_policy > retry_on: {accepts: [array]}
taskflow > taskflow_step > retry_policy > retry_on > each: {accepts: [error, rate_limit, timeout]}
taskflow > taskflow_step > step_id: {accepts: [string]}
taskflow > taskflow_step > step_ids: {accepts: [array]}
taskflow > taskflow_step > step_ids > each: {accepts: [string]}
taskflow > taskflow_step > step_outcome: {accepts: [failure, partial, skipped, success]}
taskflow > taskflow_step > step_timeout_seconds: {accepts: [number]}
taskflow > taskflow_step > task: {accepts: [string]}
taskflow > taskflow_step > timeout_seconds: {accepts: [number]}
taskflow > taskflow_step > validation_criteria: {accepts: [string]}
