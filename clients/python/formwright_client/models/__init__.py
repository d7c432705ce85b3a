"""Contains all the data models used in inputs/outputs"""

from .acceptance_input import AcceptanceInput
from .alias_suggestion import AliasSuggestion
from .alias_suggestions import AliasSuggestions
from .audit_entry import AuditEntry
from .audit_entry_detail import AuditEntryDetail
from .audit_page import AuditPage
from .batch import Batch
from .batch_page import BatchPage
from .batch_progress import BatchProgress
from .chosen_source_input import ChosenSourceInput
from .continuation_input import ContinuationInput
from .counts import Counts
from .coverage import Coverage
from .day_statistics import DayStatistics
from .document import Document
from .draft import Draft
from .draft_changes_input import DraftChangesInput
from .draft_changes_input_fields import DraftChangesInputFields
from .draft_fields import DraftFields
from .draft_page import DraftPage
from .draft_slot_states import DraftSlotStates
from .draft_slots import DraftSlots
from .draft_slots_additional_property_item import DraftSlotsAdditionalPropertyItem
from .draft_status import DraftStatus
from .draft_status_input import DraftStatusInput
from .draft_summary import DraftSummary
from .export_audit_log_format import ExportAuditLogFormat
from .export_drafts_corrected import ExportDraftsCorrected
from .export_drafts_format import ExportDraftsFormat
from .export_drafts_needs_look import ExportDraftsNeedsLook
from .export_drafts_pool import ExportDraftsPool
from .export_drafts_saved import ExportDraftsSaved
from .failed_run import FailedRun
from .failed_run_page import FailedRunPage
from .failure import Failure
from .field import Field
from .field_corrections import FieldCorrections
from .field_derive import FieldDerive
from .field_input import FieldInput
from .field_input_derive import FieldInputDerive
from .field_input_means import FieldInputMeans
from .field_input_options_item import FieldInputOptionsItem
from .field_input_range import FieldInputRange
from .field_input_range_take import FieldInputRangeTake
from .field_input_type import FieldInputType
from .field_means import FieldMeans
from .field_options_item import FieldOptionsItem
from .field_range import FieldRange
from .field_range_take import FieldRangeTake
from .field_type import FieldType
from .fill_state import FillState
from .form import Form
from .form_entry import FormEntry
from .form_input import FormInput
from .form_input_rules_item_type_0 import FormInputRulesItemType0
from .form_input_rules_item_type_1 import FormInputRulesItemType1
from .form_input_rules_item_type_2 import FormInputRulesItemType2
from .form_rules_item_type_0 import FormRulesItemType0
from .form_rules_item_type_1 import FormRulesItemType1
from .form_rules_item_type_2 import FormRulesItemType2
from .form_version import FormVersion
from .form_versions import FormVersions
from .forms import Forms
from .get_open_api_response_200 import GetOpenApiResponse200
from .handed_over import HandedOver
from .handover_input import HandoverInput
from .health import Health
from .history import History
from .history_entry import HistoryEntry
from .invitation import Invitation
from .issue import Issue
from .issued_key import IssuedKey
from .key import Key
from .keys import Keys
from .list_drafts_corrected import ListDraftsCorrected
from .list_drafts_needs_look import ListDraftsNeedsLook
from .list_drafts_pool import ListDraftsPool
from .list_drafts_saved import ListDraftsSaved
from .list_runs_pool import ListRunsPool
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
from .page_text import PageText
from .page_text_kind import PageTextKind
from .page_text_state import PageTextState
from .problem import Problem
from .reason import Reason
from .reassignment_input import ReassignmentInput
from .referenced_document_input import ReferencedDocumentInput
from .return_input import ReturnInput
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
from .sign_in_input import SignInInput
from .sign_in_options import SignInOptions
from .slot import Slot
from .slot_input import SlotInput
from .slot_input_kind import SlotInputKind
from .slot_kind import SlotKind
from .slot_state import SlotState
from .source import Source
from .sourced_value_input import SourcedValueInput
from .statistics import Statistics
from .stop_reason import StopReason
from .stored_directory import StoredDirectory
from .stored_form import StoredForm
from .submission_input import SubmissionInput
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
from .value_confidence_type_0 import ValueConfidenceType0
from .value_extractor_type_0 import ValueExtractorType0
from .word import Word

__all__ = (
    "AcceptanceInput",
    "AliasSuggestion",
    "AliasSuggestions",
    "AuditEntry",
    "AuditEntryDetail",
    "AuditPage",
    "Batch",
    "BatchPage",
    "BatchProgress",
    "ChosenSourceInput",
    "ContinuationInput",
    "Counts",
    "Coverage",
    "DayStatistics",
    "Document",
    "Draft",
    "DraftChangesInput",
    "DraftChangesInputFields",
    "DraftFields",
    "DraftPage",
    "DraftSlots",
    "DraftSlotsAdditionalPropertyItem",
    "DraftSlotStates",
    "DraftStatus",
    "DraftStatusInput",
    "DraftSummary",
    "ExportAuditLogFormat",
    "ExportDraftsCorrected",
    "ExportDraftsFormat",
    "ExportDraftsNeedsLook",
    "ExportDraftsPool",
    "ExportDraftsSaved",
    "FailedRun",
    "FailedRunPage",
    "Failure",
    "Field",
    "FieldCorrections",
    "FieldDerive",
    "FieldInput",
    "FieldInputDerive",
    "FieldInputMeans",
    "FieldInputOptionsItem",
    "FieldInputRange",
    "FieldInputRangeTake",
    "FieldInputType",
    "FieldMeans",
    "FieldOptionsItem",
    "FieldRange",
    "FieldRangeTake",
    "FieldType",
    "FillState",
    "Form",
    "FormEntry",
    "FormInput",
    "FormInputRulesItemType0",
    "FormInputRulesItemType1",
    "FormInputRulesItemType2",
    "FormRulesItemType0",
    "FormRulesItemType1",
    "FormRulesItemType2",
    "Forms",
    "FormVersion",
    "FormVersions",
    "GetOpenApiResponse200",
    "HandedOver",
    "HandoverInput",
    "Health",
    "History",
    "HistoryEntry",
    "Invitation",
    "Issue",
    "IssuedKey",
    "Key",
    "Keys",
    "ListDraftsCorrected",
    "ListDraftsNeedsLook",
    "ListDraftsPool",
    "ListDraftsSaved",
    "ListRunsPool",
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
    "PageText",
    "PageTextKind",
    "PageTextState",
    "Problem",
    "Reason",
    "ReassignmentInput",
    "ReferencedDocumentInput",
    "ReturnInput",
    "Reviewer",
    "Reviewers",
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
    "SignInInput",
    "SignInOptions",
    "Slot",
    "SlotInput",
    "SlotInputKind",
    "SlotKind",
    "SlotState",
    "Source",
    "SourcedValueInput",
    "Statistics",
    "StopReason",
    "StoredDirectory",
    "StoredForm",
    "SubmissionInput",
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
    "ValueConfidenceType0",
    "ValueExtractorType0",
    "Word",
)
