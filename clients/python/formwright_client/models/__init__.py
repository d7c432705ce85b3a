"""Contains all the data models used in inputs/outputs"""

from .acceptance_input import AcceptanceInput
from .alias_suggestion import AliasSuggestion
from .alias_suggestions import AliasSuggestions
from .amount_total import AmountTotal
from .answer import Answer
from .answer_parts_item_type_0 import AnswerPartsItemType0
from .answer_parts_item_type_1 import AnswerPartsItemType1
from .answer_parts_item_type_2 import AnswerPartsItemType2
from .answer_parts_item_type_3 import AnswerPartsItemType3
from .answer_status import AnswerStatus
from .answer_steps_item import AnswerStepsItem
from .assistant import Assistant
from .audit_entry import AuditEntry
from .audit_entry_detail import AuditEntryDetail
from .audit_page import AuditPage
from .batch import Batch
from .batch_page import BatchPage
from .batch_progress import BatchProgress
from .batch_totals import BatchTotals
from .browser_target import BrowserTarget
from .browser_target_create import BrowserTargetCreate
from .browser_target_create_add_row import BrowserTargetCreateAddRow
from .browser_target_credentials import BrowserTargetCredentials
from .browser_target_find import BrowserTargetFind
from .browser_target_form_mappings import BrowserTargetFormMappings
from .browser_target_input import BrowserTargetInput
from .browser_target_input_create import BrowserTargetInputCreate
from .browser_target_input_create_add_row import BrowserTargetInputCreateAddRow
from .browser_target_input_credentials import BrowserTargetInputCredentials
from .browser_target_input_find import BrowserTargetInputFind
from .browser_target_input_form_mappings import BrowserTargetInputFormMappings
from .browser_target_input_login import BrowserTargetInputLogin
from .browser_target_login import BrowserTargetLogin
from .cell_mapping import CellMapping
from .cell_mapping_input import CellMappingInput
from .cell_mapping_input_values import CellMappingInputValues
from .cell_mapping_values import CellMappingValues
from .change_webhook_body import ChangeWebhookBody
from .change_webhook_body_events_item import ChangeWebhookBodyEventsItem
from .chosen_source_input import ChosenSourceInput
from .continuation_input import ContinuationInput
from .count_drafts_corrected import CountDraftsCorrected
from .count_drafts_needs_look import CountDraftsNeedsLook
from .count_drafts_order import CountDraftsOrder
from .count_drafts_pool import CountDraftsPool
from .count_drafts_saved import CountDraftsSaved
from .count_drafts_sort import CountDraftsSort
from .counts import Counts
from .coverage import Coverage
from .create_delivery_body import CreateDeliveryBody
from .create_preview_body import CreatePreviewBody
from .create_webhook_body import CreateWebhookBody
from .create_webhook_body_events_item import CreateWebhookBodyEventsItem
from .day_statistics import DayStatistics
from .delivery import Delivery
from .delivery_actions_item import DeliveryActionsItem
from .delivery_attachment_type_0 import DeliveryAttachmentType0
from .delivery_page import DeliveryPage
from .delivery_state import DeliveryState
from .delivery_step_type_0 import DeliveryStepType0
from .difference import Difference
from .directory_changes import DirectoryChanges
from .document import Document
from .document_details import DocumentDetails
from .doubt import Doubt
from .doubt_params import DoubtParams
from .draft import Draft
from .draft_changes_input import DraftChangesInput
from .draft_changes_input_fields import DraftChangesInputFields
from .draft_count import DraftCount
from .draft_delivery_state_type_0 import DraftDeliveryStateType0
from .draft_fields import DraftFields
from .draft_page import DraftPage
from .draft_slot_states import DraftSlotStates
from .draft_slots import DraftSlots
from .draft_slots_additional_property_item import DraftSlotsAdditionalPropertyItem
from .draft_status import DraftStatus
from .draft_status_input import DraftStatusInput
from .draft_summary import DraftSummary
from .draft_summary_delivery_state_type_0 import DraftSummaryDeliveryStateType0
from .export_audit_log_format import ExportAuditLogFormat
from .export_batch_report_format import ExportBatchReportFormat
from .export_drafts_corrected import ExportDraftsCorrected
from .export_drafts_format import ExportDraftsFormat
from .export_drafts_needs_look import ExportDraftsNeedsLook
from .export_drafts_order import ExportDraftsOrder
from .export_drafts_pool import ExportDraftsPool
from .export_drafts_saved import ExportDraftsSaved
from .export_drafts_sort import ExportDraftsSort
from .failed_condition import FailedCondition
from .failed_condition_condition import FailedConditionCondition
from .failed_run import FailedRun
from .failed_run_page import FailedRunPage
from .failure import Failure
from .field import Field
from .field_corrections import FieldCorrections
from .field_derive import FieldDerive
from .field_hint import FieldHint
from .field_input import FieldInput
from .field_input_derive import FieldInputDerive
from .field_input_hint import FieldInputHint
from .field_input_means import FieldInputMeans
from .field_input_options_item import FieldInputOptionsItem
from .field_input_range import FieldInputRange
from .field_input_range_take import FieldInputRangeTake
from .field_input_type import FieldInputType
from .field_means import FieldMeans
from .field_options_item import FieldOptionsItem
from .field_range import FieldRange
from .field_range_take import FieldRangeTake
from .field_suggestion import FieldSuggestion
from .field_suggestion_type import FieldSuggestionType
from .field_type import FieldType
from .fill_state import FillState
from .form import Form
from .form_entry import FormEntry
from .form_input import FormInput
from .form_input_rules_item_type_0 import FormInputRulesItemType0
from .form_input_rules_item_type_1 import FormInputRulesItemType1
from .form_input_rules_item_type_2 import FormInputRulesItemType2
from .form_input_rules_item_type_3 import FormInputRulesItemType3
from .form_rules_item_type_0 import FormRulesItemType0
from .form_rules_item_type_1 import FormRulesItemType1
from .form_rules_item_type_2 import FormRulesItemType2
from .form_rules_item_type_3 import FormRulesItemType3
from .form_version import FormVersion
from .form_versions import FormVersions
from .forms import Forms
from .get_open_api_response_200 import GetOpenApiResponse200
from .gist import Gist
from .gist_unsure_item import GistUnsureItem
from .handed_over import HandedOver
from .handover_input import HandoverInput
from .health import Health
from .history import History
from .history_entry import HistoryEntry
from .hold import Hold
from .http_target import HttpTarget
from .http_target_attach import HttpTargetAttach
from .http_target_create import HttpTargetCreate
from .http_target_find import HttpTargetFind
from .http_target_form_mappings import HttpTargetFormMappings
from .http_target_headers import HttpTargetHeaders
from .http_target_input import HttpTargetInput
from .http_target_input_attach import HttpTargetInputAttach
from .http_target_input_create import HttpTargetInputCreate
from .http_target_input_find import HttpTargetInputFind
from .http_target_input_form_mappings import HttpTargetInputFormMappings
from .http_target_input_headers import HttpTargetInputHeaders
from .http_target_input_read import HttpTargetInputRead
from .http_target_read import HttpTargetRead
from .invitation import Invitation
from .issue import Issue
from .issued_key import IssuedKey
from .key import Key
from .keys import Keys
from .list_deliveries_needs_person import ListDeliveriesNeedsPerson
from .list_deliveries_state import ListDeliveriesState
from .list_drafts_corrected import ListDraftsCorrected
from .list_drafts_needs_look import ListDraftsNeedsLook
from .list_drafts_order import ListDraftsOrder
from .list_drafts_pool import ListDraftsPool
from .list_drafts_saved import ListDraftsSaved
from .list_drafts_sort import ListDraftsSort
from .list_runs_pool import ListRunsPool
from .list_webhook_messages_state import ListWebhookMessagesState
from .mapping_input import MappingInput
from .mapping_input_constants import MappingInputConstants
from .mapping_input_fields import MappingInputFields
from .mapping_input_slots import MappingInputSlots
from .mapping_input_slots_additional_property import MappingInputSlotsAdditionalProperty
from .mapping_input_slots_additional_property_columns import MappingInputSlotsAdditionalPropertyColumns
from .me import Me
from .model_choice_input import ModelChoiceInput
from .model_mode import ModelMode
from .model_mode_input import ModelModeInput
from .model_settings import ModelSettings
from .new_batch_input import NewBatchInput
from .new_key_input import NewKeyInput
from .new_organisation_input import NewOrganisationInput
from .new_run_input import NewRunInput
from .oidc_choice_input import OidcChoiceInput
from .organisation import Organisation
from .organisation_page import OrganisationPage
from .overdue import Overdue
from .page_text import PageText
from .page_text_kind import PageTextKind
from .page_text_state import PageTextState
from .pointed_value_input import PointedValueInput
from .policies_applied import PoliciesApplied
from .policy import Policy
from .policy_accept_item import PolicyAcceptItem
from .policy_accept_item_reason import PolicyAcceptItemReason
from .policy_conditions_item import PolicyConditionsItem
from .policy_definition_input import PolicyDefinitionInput
from .policy_definition_input_accept_item import PolicyDefinitionInputAcceptItem
from .policy_definition_input_accept_item_reason import PolicyDefinitionInputAcceptItemReason
from .policy_definition_input_conditions_item import PolicyDefinitionInputConditionsItem
from .policy_list import PolicyList
from .preview import Preview
from .preview_payload import PreviewPayload
from .preview_void_type_0 import PreviewVoidType0
from .preview_warning import PreviewWarning
from .preview_warning_code import PreviewWarningCode
from .problem import Problem
from .question_input import QuestionInput
from .reason import Reason
from .reassignment_input import ReassignmentInput
from .referenced_document_input import ReferencedDocumentInput
from .refused_file import RefusedFile
from .refused_file_input import RefusedFileInput
from .report_entry import ReportEntry
from .report_line import ReportLine
from .report_line_outcome import ReportLineOutcome
from .report_page import ReportPage
from .return_input import ReturnInput
from .review_step import ReviewStep
from .review_step_step import ReviewStepStep
from .reviewer import Reviewer
from .reviewers import Reviewers
from .row_change_input import RowChangeInput
from .row_change_input_cells import RowChangeInputCells
from .run import Run
from .run_draft import RunDraft
from .run_draft_fields import RunDraftFields
from .run_draft_slot_states import RunDraftSlotStates
from .run_draft_slots import RunDraftSlots
from .run_draft_slots_additional_property_item import RunDraftSlotsAdditionalPropertyItem
from .run_draft_summary import RunDraftSummary
from .run_form_versions import RunFormVersions
from .run_page import RunPage
from .run_status import RunStatus
from .run_status_input import RunStatusInput
from .run_summary import RunSummary
from .run_summary_form_versions import RunSummaryFormVersions
from .run_summary_unmatched_item import RunSummaryUnmatchedItem
from .run_unmatched_item import RunUnmatchedItem
from .run_usage import RunUsage
from .sample import Sample
from .sample_document_input import SampleDocumentInput
from .samples import Samples
from .saved_draft import SavedDraft
from .scope import Scope
from .scope_input import ScopeInput
from .settings_changes_input import SettingsChangesInput
from .settlement_input import SettlementInput
from .settlement_input_action import SettlementInputAction
from .sign_in_input import SignInInput
from .sign_in_options import SignInOptions
from .slot import Slot
from .slot_input import SlotInput
from .slot_input_kind import SlotInputKind
from .slot_kind import SlotKind
from .slot_state import SlotState
from .some_organisations import SomeOrganisations
from .source import Source
from .sourced_value_input import SourcedValueInput
from .statistics import Statistics
from .stop_reason import StopReason
from .stored_directory import StoredDirectory
from .stored_form import StoredForm
from .submission_input import SubmissionInput
from .target import Target
from .target_list import TargetList
from .target_mapping import TargetMapping
from .target_mapping_constants import TargetMappingConstants
from .target_mapping_fields import TargetMappingFields
from .target_mapping_slots import TargetMappingSlots
from .target_mapping_slots_additional_property import TargetMappingSlotsAdditionalProperty
from .target_mapping_slots_additional_property_columns import TargetMappingSlotsAdditionalPropertyColumns
from .target_paused_type_0 import TargetPausedType0
from .target_paused_type_0_reason import TargetPausedType0Reason
from .target_summary import TargetSummary
from .target_summary_paused_type_0 import TargetSummaryPausedType0
from .target_summary_paused_type_0_reason import TargetSummaryPausedType0Reason
from .tenant import Tenant
from .tenant_changes_input import TenantChangesInput
from .tenant_page import TenantPage
from .trial_input import TrialInput
from .trial_input_definition_type_1 import TrialInputDefinitionType1
from .upload_input import UploadInput
from .usage import Usage
from .usage_day import UsageDay
from .user import User
from .user_settings_input import UserSettingsInput
from .users import Users
from .value import Value
from .value_attested import ValueAttested
from .value_confidence_type_0 import ValueConfidenceType0
from .value_extractor_type_0 import ValueExtractorType0
from .webhook import Webhook
from .webhook_attempt import WebhookAttempt
from .webhook_events_item import WebhookEventsItem
from .webhook_list import WebhookList
from .webhook_message import WebhookMessage
from .webhook_message_page import WebhookMessagePage
from .webhook_message_state import WebhookMessageState
from .webhook_with_secret import WebhookWithSecret
from .webhook_with_secret_events_item import WebhookWithSecretEventsItem
from .word import Word

__all__ = (
    "AcceptanceInput",
    "AliasSuggestion",
    "AliasSuggestions",
    "AmountTotal",
    "Answer",
    "AnswerPartsItemType0",
    "AnswerPartsItemType1",
    "AnswerPartsItemType2",
    "AnswerPartsItemType3",
    "AnswerStatus",
    "AnswerStepsItem",
    "Assistant",
    "AuditEntry",
    "AuditEntryDetail",
    "AuditPage",
    "Batch",
    "BatchPage",
    "BatchProgress",
    "BatchTotals",
    "BrowserTarget",
    "BrowserTargetCreate",
    "BrowserTargetCreateAddRow",
    "BrowserTargetCredentials",
    "BrowserTargetFind",
    "BrowserTargetFormMappings",
    "BrowserTargetInput",
    "BrowserTargetInputCreate",
    "BrowserTargetInputCreateAddRow",
    "BrowserTargetInputCredentials",
    "BrowserTargetInputFind",
    "BrowserTargetInputFormMappings",
    "BrowserTargetInputLogin",
    "BrowserTargetLogin",
    "CellMapping",
    "CellMappingInput",
    "CellMappingInputValues",
    "CellMappingValues",
    "ChangeWebhookBody",
    "ChangeWebhookBodyEventsItem",
    "ChosenSourceInput",
    "ContinuationInput",
    "CountDraftsCorrected",
    "CountDraftsNeedsLook",
    "CountDraftsOrder",
    "CountDraftsPool",
    "CountDraftsSaved",
    "CountDraftsSort",
    "Counts",
    "Coverage",
    "CreateDeliveryBody",
    "CreatePreviewBody",
    "CreateWebhookBody",
    "CreateWebhookBodyEventsItem",
    "DayStatistics",
    "Delivery",
    "DeliveryActionsItem",
    "DeliveryAttachmentType0",
    "DeliveryPage",
    "DeliveryState",
    "DeliveryStepType0",
    "Difference",
    "DirectoryChanges",
    "Document",
    "DocumentDetails",
    "Doubt",
    "DoubtParams",
    "Draft",
    "DraftChangesInput",
    "DraftChangesInputFields",
    "DraftCount",
    "DraftDeliveryStateType0",
    "DraftFields",
    "DraftPage",
    "DraftSlots",
    "DraftSlotsAdditionalPropertyItem",
    "DraftSlotStates",
    "DraftStatus",
    "DraftStatusInput",
    "DraftSummary",
    "DraftSummaryDeliveryStateType0",
    "ExportAuditLogFormat",
    "ExportBatchReportFormat",
    "ExportDraftsCorrected",
    "ExportDraftsFormat",
    "ExportDraftsNeedsLook",
    "ExportDraftsOrder",
    "ExportDraftsPool",
    "ExportDraftsSaved",
    "ExportDraftsSort",
    "FailedCondition",
    "FailedConditionCondition",
    "FailedRun",
    "FailedRunPage",
    "Failure",
    "Field",
    "FieldCorrections",
    "FieldDerive",
    "FieldHint",
    "FieldInput",
    "FieldInputDerive",
    "FieldInputHint",
    "FieldInputMeans",
    "FieldInputOptionsItem",
    "FieldInputRange",
    "FieldInputRangeTake",
    "FieldInputType",
    "FieldMeans",
    "FieldOptionsItem",
    "FieldRange",
    "FieldRangeTake",
    "FieldSuggestion",
    "FieldSuggestionType",
    "FieldType",
    "FillState",
    "Form",
    "FormEntry",
    "FormInput",
    "FormInputRulesItemType0",
    "FormInputRulesItemType1",
    "FormInputRulesItemType2",
    "FormInputRulesItemType3",
    "FormRulesItemType0",
    "FormRulesItemType1",
    "FormRulesItemType2",
    "FormRulesItemType3",
    "Forms",
    "FormVersion",
    "FormVersions",
    "GetOpenApiResponse200",
    "Gist",
    "GistUnsureItem",
    "HandedOver",
    "HandoverInput",
    "Health",
    "History",
    "HistoryEntry",
    "Hold",
    "HttpTarget",
    "HttpTargetAttach",
    "HttpTargetCreate",
    "HttpTargetFind",
    "HttpTargetFormMappings",
    "HttpTargetHeaders",
    "HttpTargetInput",
    "HttpTargetInputAttach",
    "HttpTargetInputCreate",
    "HttpTargetInputFind",
    "HttpTargetInputFormMappings",
    "HttpTargetInputHeaders",
    "HttpTargetInputRead",
    "HttpTargetRead",
    "Invitation",
    "Issue",
    "IssuedKey",
    "Key",
    "Keys",
    "ListDeliveriesNeedsPerson",
    "ListDeliveriesState",
    "ListDraftsCorrected",
    "ListDraftsNeedsLook",
    "ListDraftsOrder",
    "ListDraftsPool",
    "ListDraftsSaved",
    "ListDraftsSort",
    "ListRunsPool",
    "ListWebhookMessagesState",
    "MappingInput",
    "MappingInputConstants",
    "MappingInputFields",
    "MappingInputSlots",
    "MappingInputSlotsAdditionalProperty",
    "MappingInputSlotsAdditionalPropertyColumns",
    "Me",
    "ModelChoiceInput",
    "ModelMode",
    "ModelModeInput",
    "ModelSettings",
    "NewBatchInput",
    "NewKeyInput",
    "NewOrganisationInput",
    "NewRunInput",
    "OidcChoiceInput",
    "Organisation",
    "OrganisationPage",
    "Overdue",
    "PageText",
    "PageTextKind",
    "PageTextState",
    "PointedValueInput",
    "PoliciesApplied",
    "Policy",
    "PolicyAcceptItem",
    "PolicyAcceptItemReason",
    "PolicyConditionsItem",
    "PolicyDefinitionInput",
    "PolicyDefinitionInputAcceptItem",
    "PolicyDefinitionInputAcceptItemReason",
    "PolicyDefinitionInputConditionsItem",
    "PolicyList",
    "Preview",
    "PreviewPayload",
    "PreviewVoidType0",
    "PreviewWarning",
    "PreviewWarningCode",
    "Problem",
    "QuestionInput",
    "Reason",
    "ReassignmentInput",
    "ReferencedDocumentInput",
    "RefusedFile",
    "RefusedFileInput",
    "ReportEntry",
    "ReportLine",
    "ReportLineOutcome",
    "ReportPage",
    "ReturnInput",
    "Reviewer",
    "Reviewers",
    "ReviewStep",
    "ReviewStepStep",
    "RowChangeInput",
    "RowChangeInputCells",
    "Run",
    "RunDraft",
    "RunDraftFields",
    "RunDraftSlots",
    "RunDraftSlotsAdditionalPropertyItem",
    "RunDraftSlotStates",
    "RunDraftSummary",
    "RunFormVersions",
    "RunPage",
    "RunStatus",
    "RunStatusInput",
    "RunSummary",
    "RunSummaryFormVersions",
    "RunSummaryUnmatchedItem",
    "RunUnmatchedItem",
    "RunUsage",
    "Sample",
    "SampleDocumentInput",
    "Samples",
    "SavedDraft",
    "Scope",
    "ScopeInput",
    "SettingsChangesInput",
    "SettlementInput",
    "SettlementInputAction",
    "SignInInput",
    "SignInOptions",
    "Slot",
    "SlotInput",
    "SlotInputKind",
    "SlotKind",
    "SlotState",
    "SomeOrganisations",
    "Source",
    "SourcedValueInput",
    "Statistics",
    "StopReason",
    "StoredDirectory",
    "StoredForm",
    "SubmissionInput",
    "Target",
    "TargetList",
    "TargetMapping",
    "TargetMappingConstants",
    "TargetMappingFields",
    "TargetMappingSlots",
    "TargetMappingSlotsAdditionalProperty",
    "TargetMappingSlotsAdditionalPropertyColumns",
    "TargetPausedType0",
    "TargetPausedType0Reason",
    "TargetSummary",
    "TargetSummaryPausedType0",
    "TargetSummaryPausedType0Reason",
    "Tenant",
    "TenantChangesInput",
    "TenantPage",
    "TrialInput",
    "TrialInputDefinitionType1",
    "UploadInput",
    "Usage",
    "UsageDay",
    "User",
    "Users",
    "UserSettingsInput",
    "Value",
    "ValueAttested",
    "ValueConfidenceType0",
    "ValueExtractorType0",
    "Webhook",
    "WebhookAttempt",
    "WebhookEventsItem",
    "WebhookList",
    "WebhookMessage",
    "WebhookMessagePage",
    "WebhookMessageState",
    "WebhookWithSecret",
    "WebhookWithSecretEventsItem",
    "Word",
)
